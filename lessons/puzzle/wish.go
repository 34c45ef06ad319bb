package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

// A Wish asks for some puzzles, as a teacher does. What it leaves empty may be anything, but for the
// variant, which is then Chess960.
type Wish struct {
	Count   int    `json:"count,omitempty"`
	Kind    Kind   `json:"kind,omitempty"`
	Variant string `json:"variant,omitempty"`
	// Theme and the bounds of the rating choose among combinations, and Topic within any other kind.
	Theme   string         `json:"theme,omitempty"`
	Easiest int            `json:"easiest,omitempty"`
	Hardest int            `json:"hardest,omitempty"`
	Topic   practice.Topic `json:"topic,omitempty"`
}

// UsualCount is how many puzzles a wish is for, unless it says.
const UsualCount = 5

var ratingRange = words.Pattern(`(?:\b(\d{3,4}))? ?(?:-|–|to) ?(\d{3,4})\b|\b(\d{3,4})[-–+]`)

var lowerBound = words.Pattern(`\b(?:over|above) (\d+)`)

// ParseWish reads a count, a kind, a theme, a range of ratings and a variant in any order: "5 fork 1200-1600".
func ParseWish(text string) (w Wish, err error) {
	text = strings.NewReplacer("under ", "-", "below ", "-", "any theme", "", "any rating", "").Replace(strings.ToLower(text))
	text = lowerBound().ReplaceAllString(text, "$1+")
	if bounds := ratingRange().FindStringSubmatch(text); bounds != nil {
		w.Easiest, _ = strconv.Atoi(cmp.Or(bounds[1], bounds[3])) // the pattern admits only digits, or nothing
		w.Hardest, _ = strconv.Atoi(bounds[2])
		text = strings.Replace(text, bounds[0], " ", 1)
	}
	for _, theme := range Themes() {
		text = strings.ReplaceAll(text, strings.ReplaceAll(theme, "-", " "), theme)
	}
	w.Count = UsualCount
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if !w.take(word) && !w.take(strings.TrimSuffix(word, "s")) {
			return w, fmt.Errorf("%.30q is no kind, theme or variant of puzzle; try 5 legal, or 5 fork 1200-1600", word)
		}
	}
	if w.Theme != "" || w.Easiest+w.Hardest > 0 {
		w.Kind = cmp.Or(w.Kind, Combination)
	}
	_, err = w.check()
	return w, err
}

func (w *Wish) take(word string) bool {
	count, notNumber := strconv.Atoi(word)
	v, notVariant := variants.Named(word)
	switch {
	case notNumber == nil:
		w.Count = count
	case Kind(word).design().deal != nil && word != "":
		w.Kind = Kind(word)
	case slices.Contains(Themes(), word):
		w.Theme = word
	case notVariant == nil:
		w.Variant = v.Name()
	default:
		return word == "puzzle" || word == "mixed" || word == "rated"
	}
	return true
}

// mostWished keeps dealing quick.
const mostWished = 100

// check returns the variant of a wish that can be met.
func (w Wish) check() (*variants.Variant, error) {
	v, err := variants.Named(cmp.Or(w.Variant, variants.Chess960.Name()))
	if err != nil {
		return nil, err
	}
	kind, err := ParseKind(string(w.Kind), v)
	switch fitting := len(w.combinations()); {
	case err != nil || kind != w.Kind:
		return nil, cmp.Or(err, errors.New("a kind of puzzle is written in lower case"))
	case w.Count < 1 || w.Count > mostWished:
		return nil, fmt.Errorf("ask for 1 to %d puzzles, not %d; ratings are written as 1200-1600", mostWished, w.Count)
	case kind != Combination && (w.Theme != "" || w.Easiest+w.Hardest > 0):
		return nil, errors.New("only combinations have a theme or a rating")
	case kind == Combination && fitting == 0:
		return nil, errors.New("no combination fits that; widen the ratings")
	case kind == Combination && fitting < w.Count:
		return nil, fmt.Errorf("only %d of the combinations fit that; ask for fewer, or widen the ratings", fitting)
	case w.Topic != "" && (kind == Mixed || !kind.covers(v, w.Topic)):
		return nil, fmt.Errorf("there are no such puzzles on %.40q", w.Topic)
	}
	return v, nil
}

func (k Kind) covers(v *variants.Variant, topic practice.Topic) bool {
	return slices.Contains(NewSource(v, rand.New(rand.NewPCG(0, 0))).syllabus(k), topic) // chance only orders it
}

func (w Wish) combinations() []listed {
	return slices.DeleteFunc(slices.Clone(withTheme(w.Theme)), func(l listed) bool {
		return l.Rating < w.Easiest || w.Hardest > 0 && l.Rating > w.Hardest
	})
}

// Deal returns the puzzles. Combinations come in the order of their ratings.
func (w Wish) Deal(random *rand.Rand) (puzzles []Puzzle, err error) {
	v, err := w.check()
	if err != nil {
		return nil, err
	}
	s := NewSource(v, random)
	if w.Kind == Combination {
		s.shuffleDeck(w.combinations())
		slices.SortStableFunc(s.deck[:w.Count], func(a, b listed) int { return a.Rating - b.Rating })
	}
	for _, lot := range random.Perm(w.Count) {
		// If every castling had the one fault, the verdict would need no look at the board.
		if w.Topic != "" && (w.Kind != Legal || lot%2 == 0) {
			puzzles = append(puzzles, s.dealOn(w.Topic, practice.Record{}))
		} else {
			puzzles = append(puzzles, s.Deal(w.Kind))
		}
	}
	return puzzles, nil
}

// String says what sort of puzzle is wished for, and not how many.
func (w Wish) String() string {
	var variant, theme, rated string
	if v, err := variants.Named(w.Variant); err == nil && v != variants.Chess960 {
		variant = v.Title()
	}
	if slices.Contains(Themes(), w.Theme) {
		theme = strings.ReplaceAll(w.Theme, "-", " ")
	}
	switch {
	case w.Easiest == 0 && w.Hardest > 0:
		rated = fmt.Sprintf("rated up to %d", w.Hardest)
	case w.Hardest > 0:
		rated = fmt.Sprintf("rated %d to %d", w.Easiest, w.Hardest)
	case w.Easiest > 0:
		rated = fmt.Sprintf("rated %d and up", w.Easiest)
	}
	title, which := w.Kind.Title(), words.Join(", ", theme, w.Topic.Label(), rated, variant)
	if w.Kind == Mixed {
		title = "Puzzles of every kind"
	}
	if which == "" {
		return title
	}
	return title + " (" + which + ")"
}

// WishOn asks for puzzles on a topic of castling, and reports whether the variant has any.
func WishOn(v *variants.Variant, topic practice.Topic) (Wish, bool) {
	for _, kind := range []Kind{Landing, Legal} {
		if kind.covers(v, topic) {
			return Wish{Kind: kind, Variant: v.Name(), Topic: topic}, true
		}
	}
	return Wish{}, false
}

// Like asks for puzzles that practise the same as this one.
func (p Puzzle) Like() Wish {
	w := Wish{Kind: p.Kind, Variant: p.Position.Variant().Name()}
	if p.Kind == Combination {
		w.Theme = append(slices.Clip(p.Themes), "")[0]
	} else if len(p.Topics) > 0 && p.Kind != prepare {
		w.Topic = p.Topics[len(p.Topics)-1]
	}
	return w
}
