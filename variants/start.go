package variants

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"
)

// A Start is one starting position of a variant.
type Start struct {
	Variant *Variant
	Number  int
	// White and Black are the home ranks, in upper case, from the a-file.
	White, Black string
	// Advanced holds the letters of the files whose pawns start on the third rank, as in Chess256.
	Advanced string
}

// A numbering maps a variant's starts to a run of numbers and back.
type numbering struct {
	first, count int
	// start builds the start with a number in range. An empty Black means the variant's usual answer.
	start func(number int) Start
	// number reads a start's upper-case letters, or says which rule they break.
	number func(letters string) (int, error)
	// perSide, when set, is the base of numbers that may be written as White's/Black's.
	perSide int
}

// Letters spells the start as [Variant.ParseRank] reads it: "RNBQKBNR", with "/" and Black's rank
// where each side has its own, or "+" and the files of advanced pawns.
func (s Start) Letters() string {
	switch {
	case s.Variant.starts.perSide > 0:
		return s.White + "/" + s.Black
	case s.Advanced != "":
		return s.White + "+" + s.Advanced
	}
	return s.White
}

// String names the start by number and letters: "#518 RNBQKBNR".
func (s Start) String() string {
	if base := s.Variant.starts.perSide; base > 0 {
		return fmt.Sprintf("#%d/%d %s", s.Number/base, s.Number%base, s.Letters())
	}
	return fmt.Sprintf("#%d %s", s.Number, s.Letters())
}

// Count is how many starts the variant has.
func (v *Variant) Count() int { return v.starts.count }

// First is the lowest start number. The others follow it without gaps.
func (v *Variant) First() int { return v.starts.first }

// Start returns the start with that number.
func (v *Variant) Start(number int) (Start, error) {
	if number < v.First() || number-v.First() >= v.Count() {
		return Start{}, v.noSuchNumber(strconv.Itoa(number))
	}
	return v.numbered(number), nil
}

// Default is the start used when none is asked for: the classical rank, where the variant has it.
func (v *Variant) Default() Start {
	number, _ := v.starts.number(v.army) // a test checks that every army is a start
	return v.numbered(number)
}

// Random draws one of the variant's starts, each as likely as any other.
func (v *Variant) Random(r *rand.Rand) Start { return v.numbered(v.First() + r.IntN(v.Count())) }

// Parse reads a start's number or its letters, whichever the text holds.
func (v *Variant) Parse(text string) (Start, error) {
	if strings.ContainsFunc(text, unicode.IsLetter) {
		return v.ParseRank(text)
	}
	return v.ParseNumber(text)
}

// ParseNumber reads a start's number as people write it: "518", "#518", "136,404" or, where each
// side has its own rank, "518/294".
func (v *Variant) ParseNumber(text string) (Start, error) {
	digits := without(text, "#,_")
	if white, black, two := strings.Cut(digits, "/"); two && v.starts.perSide > 0 {
		w, errW := strconv.Atoi(white)
		b, errB := strconv.Atoi(black)
		if base := v.starts.perSide; errW != nil || errB != nil || min(w, b) < 0 || max(w, b) >= base {
			return Start{}, fmt.Errorf("%s has no start %q: each side's number runs from 0 to %d", v, text, base-1)
		}
		return v.numbered(w*v.starts.perSide + b), nil
	}
	number, err := strconv.Atoi(digits)
	if err != nil {
		return Start{}, v.noSuchNumber(strconv.Quote(text))
	}
	return v.Start(number)
}

// ParseRank reads a start's letters in either case, as [Start.Letters] writes them. A rank that
// breaks one of the variant's rules is refused with that rule.
func (v *Variant) ParseRank(text string) (Start, error) {
	number, err := v.starts.number(strings.ToUpper(without(text, ",-")))
	if err != nil {
		return Start{}, fmt.Errorf("%q is not a start in %s: %w", text, v, err)
	}
	return v.numbered(number), nil
}

func (v *Variant) numbered(number int) Start {
	s := v.starts.start(number)
	s.Variant, s.Number = v, number
	if s.Black == "" {
		s.Black = v.answer(s.White)
	}
	return s
}

func (v *Variant) noSuchNumber(asked string) error {
	if v.Count() == 1 {
		return fmt.Errorf("%s has no start %s: its only start is %d", v, asked, v.First())
	}
	return fmt.Errorf("%s has no start %s: its numbers run from %d to %d", v, asked, v.First(), v.First()+v.Count()-1)
}

// without drops the given separators, white space and invisible marks such as a pasted BOM.
func without(text, separators string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(separators, r) {
			return -1
		}
		return r
	}, text)
}
