package words

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression when it is first used, since all of them together would delay every start.
func Pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
