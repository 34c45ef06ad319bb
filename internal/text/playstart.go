package text

import (
	"fmt"

	"github.com/backrank/backrank/variants"
)

// StartsLeft says how many starts a Play&Start can still become.
func StartsLeft(built variants.PlayStart) string {
	if n := built.Remaining(); n > 1 {
		return fmt.Sprintf("%s starts still possible.", Thousands(n))
	}
	return "Only one start is possible."
}

// Thousands writes a count with its digits in groups of three: "151,200".
func Thousands(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", Thousands(n/1000), n%1000)
}
