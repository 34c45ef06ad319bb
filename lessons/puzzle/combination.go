package puzzle

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/combination"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
)

// A listed combination is one that has yet to be read in full.
type listed struct {
	combination.Entry
	id string
}

var combinations = sync.OnceValue(func() (all []listed) {
	entries, err := combination.List(combination.Shipped)
	if err != nil {
		panic("combinations.tsv: " + err.Error()) // a test reads the same file
	}
	for _, entry := range entries {
		all = append(all, listed{entry, entry.ID()})
	}
	return all
})

func (l listed) topic() practice.Topic { return practice.Tactics.Topic(l.id) }

func (l listed) puzzle() Puzzle {
	c, err := l.Open()
	if err != nil {
		panic("combinations.tsv: " + err.Error())
	}
	p := Puzzle{
		Kind: Combination, id: l.id, Position: c.Position(), last: quiz.Motion{Before: c.Before, Move: c.Last},
		Solution: c.Solution, Rating: c.Rating, Themes: words.Names(c.Themes), Topics: []practice.Topic{l.topic()},
	}
	p.Prompt, p.Explanation = bestMovePrompt(p.Position), c.Point.Idea(p.Position).String()
	p.nudge = cmp.Or(append(slices.Clip(c.Themes), "")[0].Nudge(), lookEverywhere)
	return p
}

var byTheme = sync.OnceValue(func() map[explain.Theme][]listed {
	lists := map[explain.Theme][]listed{"": combinations()}
	for _, l := range combinations() {
		for _, theme := range l.Themes {
			lists[theme] = append(lists[theme], l)
		}
	}
	return lists
})

// withTheme lists the combinations that have a theme, or all of them if it is empty. The list must not be changed.
func withTheme(theme string) []listed { return byTheme()[explain.Theme(theme)] }

// Themes lists those that some combination has.
var Themes = sync.OnceValue(func() []string {
	return slices.DeleteFunc(words.Names(explain.Themes()), func(theme string) bool { return CountCombinations(theme) == 0 })
})

// CountCombinations counts those with a theme, or all if it is empty.
func CountCombinations(theme string) int { return len(withTheme(theme)) }

// ParseTheme reads the name of a theme, with spaces or hyphens. An empty name is any theme.
func ParseTheme(name string) (string, error) {
	theme := strings.Join(strings.Fields(strings.ToLower(name)), "-")
	if CountCombinations(theme) == 0 {
		return "", fmt.Errorf("there is no theme %.40q; choose %s", name, words.Or(Themes()))
	}
	return theme, nil
}

// combination deals each of the source's theme once before any twice.
func (s *Source) combination() Puzzle {
	if len(s.deck) == 0 {
		s.shuffleDeck(slices.Clone(withTheme(s.Theme)))
	}
	dealt := s.deck[0]
	s.deck = s.deck[1:]
	return dealt.puzzle()
}

func (s *Source) shuffleDeck(deck []listed) {
	s.random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	s.deck = deck
}

// combinationFor deals a new one near the learner's rating, and a little under it, as people like to solve more
// than they miss.
func (s *Source) combinationFor(record practice.Record) Puzzle {
	const easier, spread = 60, 60
	target := record.Rating().Value - easier + spread*s.random.NormFloat64()
	unmet := slices.DeleteFunc(slices.Clone(withTheme(s.Theme)), func(l listed) bool {
		_, met := record.Rated[l.id]
		return met || s.dealt[choice{kind: Combination, name: l.id}] > 0
	})
	if len(unmet) == 0 {
		return s.combination()
	}
	s.random.Shuffle(len(unmet), func(i, j int) { unmet[i], unmet[j] = unmet[j], unmet[i] })
	nearest := slices.MinFunc(unmet, func(a, b listed) int {
		return cmp.Compare(math.Abs(float64(a.Rating)-target), math.Abs(float64(b.Rating)-target))
	})
	s.dealt[choice{kind: Combination, name: nearest.id}]++
	return nearest.puzzle()
}

// Daily returns the puzzle of a date, which is the same for everyone. It has several moves and is of middling
// difficulty, and none comes twice until all have come.
func Daily(date time.Time) Puzzle {
	const easiest, hardest = 1300, 1900
	fit := slices.DeleteFunc(slices.Clone(combinations()), func(l listed) bool {
		return l.Rating < easiest || l.Rating > hardest || l.IsOneMove()
	})
	slices.SortFunc(fit, func(a, b listed) int { return strings.Compare(a.id, b.id) })
	year, month, day := date.Date()
	days := int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
	return fit[(days%len(fit)+len(fit))%len(fit)].puzzle()
}

// A ThemeResult is how a learner has done at one theme.
type ThemeResult struct {
	Theme         string
	Solved, Tried int
	// Rating is what the learner's would be from those puzzles alone.
	Rating practice.Rating
}

// fewestTries is how many it takes to call a theme strong or weak.
const fewestTries = 5

// ThemeResults lists the themes that a learner has tried often enough to judge, the strongest first.
func ThemeResults(record practice.Record) (results []ThemeResult) {
	for _, theme := range Themes() {
		result, part := ThemeResult{Theme: theme}, practice.Record{Rated: map[string]practice.Try{}}
		for _, l := range withTheme(theme) {
			if try, met := record.Rated[l.id]; met {
				part.Rated[l.id] = try
				if try.Right {
					result.Solved++
				}
			}
		}
		if result.Tried, result.Rating = len(part.Rated), part.Rating(); result.Tried >= fewestTries {
			results = append(results, result)
		}
	}
	slices.SortStableFunc(results, func(a, b ThemeResult) int { return cmp.Compare(b.Rating.Value, a.Rating.Value) })
	return results
}
