// Package odds charts the exact odds of the dice methods.
package odds
