// Package clockface writes the time left on a clock, as text or in large digits.
package clockface
