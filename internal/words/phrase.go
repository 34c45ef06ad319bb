package words

import (
	"fmt"
	"slices"
	"strings"
)

// And joins items as a sentence would: "a, b and c".
func And(items []string) string { return list(items, " and ") }

// Or is And for alternatives: "a, b or c".
func Or(items []string) string { return list(items, " or ") }

func list(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + conjunction + items[last]
}

// Names returns what each item calls itself.
func Names[T fmt.Stringer](items []T) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.String()
	}
	return names
}

// Count puts a number before a noun, in the plural unless it is 1: "151,200 starts", "2 plies".
func Count(n int, noun string) string {
	if stem, endsInY := strings.CutSuffix(noun, "y"); n != 1 && endsInY {
		noun = stem + "ies"
	} else if n != 1 {
		noun += "s"
	}
	return Thousands(n) + " " + noun
}

// Thousands writes a count with its digits in groups of three: "151,200".
func Thousands(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", Thousands(n/1000), n%1000)
}

// Join puts sentences or lines together, leaving out the empty ones.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}
