// Package buttons draws a row of choices that can be clicked.
package buttons
