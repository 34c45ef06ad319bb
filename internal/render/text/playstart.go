package text

import (
	"fmt"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// StartsLeft says how many starts a Play&Start can still become.
func StartsLeft(built variants.PlayStart) string {
	if n := built.Remaining(); n > 1 {
		return fmt.Sprintf("%s starts still possible.", words.Thousands(n))
	}
	return "Only one start is possible."
}
