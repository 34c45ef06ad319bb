package course

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

// mostGaps keeps the search for a rank's completions instant.
const mostGaps = 5

// rankScene shows White's rank and Black's answer to it.
func rankScene(v *variants.Variant, white string) quiz.Scene {
	black := []byte(white)
	if start := v.Default(); start.Black != start.White {
		slices.Reverse(black)
	}
	return quiz.Scene{Variant: v, White: white, Black: string(black)}
}

// missingFrom reads a rank with dots for gaps, and returns the pieces that it lacks, king first.
func missingFrom(v *variants.Variant, args []string) (rank, missing string, err error) {
	rank, missing = strings.ToUpper(strings.Join(args, "")), v.Default().White
	if len(rank) != v.Files() {
		return "", "", fmt.Errorf("write a rank of %d squares, such as %s", v.Files(), missing)
	}
	for _, letter := range strings.ReplaceAll(rank, ".", "") {
		if !strings.ContainsRune(missing, letter) {
			return "", "", fmt.Errorf("%q is one piece too many: the army is %s", letter, v.Default().White)
		}
		missing = strings.Replace(missing, string(letter), "", 1)
	}
	const order = "KRBQCAN"
	letters := []byte(missing)
	slices.SortFunc(letters, func(a, b byte) int { return strings.IndexByte(order, a) - strings.IndexByte(order, b) })
	return rank, string(letters), nil
}

func squaresOf(rank, letters string) []engine.Square {
	var squares []engine.Square
	for file := range len(rank) {
		if strings.IndexByte(letters, rank[file]) >= 0 {
			squares = append(squares, engine.SquareAt(file, 0))
		}
	}
	return squares
}

// A rankRule is one of the two rules of a Chess960 rank, as it stands in some rank.
type rankRule struct {
	holds   bool
	text    string
	squares []engine.Square
}

func bishopRule(rank string) rankRule {
	b := squaresOf(rank, "B")
	shade := map[bool]string{true: "dark", false: "light"}
	if b[0].IsDark() == b[1].IsDark() {
		return rankRule{false, fmt.Sprintf("The bishops on %s and %s are both on %s squares.", b[0], b[1], shade[b[0].IsDark()]), b}
	}
	return rankRule{true, fmt.Sprintf("The bishops differ: %s is %s and %s is %s.", b[0], shade[b[0].IsDark()], b[1], shade[b[1].IsDark()]), b}
}

func kingRule(rank string) rankRule {
	king, rooks := squaresOf(rank, "K")[0], squaresOf(rank, "R")
	holds := rooks[0] < king && king < rooks[1]
	verb := map[bool]string{true: "is", false: "is not"}[holds]
	return rankRule{holds, fmt.Sprintf("The king on %s %s between the rooks on %s.", king, verb, judge.List(rooks)), append(rooks, king)}
}

func (r rankRule) reply() quiz.Remark {
	if r.holds {
		return saying(r.text, r.squares...)
	}
	return quiz.Remark{Text: r.text, Bad: r.squares}
}

// judgeTask asks whether a rank is a start of the variant and, if it is not, why.
func judgeTask(s *setting, args []string) (*question, error) {
	rank, missing, err := missingFrom(s.Variant, args)
	if err != nil {
		return nil, err
	} else if missing != "" {
		return nil, errors.New("a rank to be judged has no gaps")
	}
	rules := []rankRule{bishopRule(rank), kingRule(rank)}
	start, refusal := s.Variant.ParseRank(rank)
	// The choices are yes, and then a no for each rule.
	truth := 0
	if refusal != nil {
		truth = 1 + slices.IndexFunc(rules, func(r rankRule) bool { return !r.holds })
		if _, err := variants.Chess960.ParseRank(rank); truth == 0 || err == nil || s.Variant.Count() != variants.Chess960.Count() {
			return nil, fmt.Errorf("only the two rules of a Chess960 rank can be asked about, and %w", refusal)
		}
	}
	scene := rankScene(s.Variant, rank)
	return &question{
		Text:  "Is this a " + s.Variant.Title() + " start?",
		Wants: quiz.Choice, Choices: []string{"Yes", "No: look at the bishops", "No: look at the king"}, Scene: scene,
		hints:    []quiz.Remark{saying("Look at the colours under the bishops, and then at the king and its rooks."), rules[0].reply(), rules[1].reply()},
		solution: choiceNumber(truth),
		weigh: func(a answer) outcome {
			switch {
			case a.choice == 0 && truth == 0:
				return solved(saying("It is start "+start.String()+"."), scene)
			case a.choice == 0:
				return wrong(rules[truth-1].reply())
			}
			r := rules[a.choice-1].reply()
			switch {
			case rules[a.choice-1].holds:
				return wrong(r)
			case truth == 0:
				return wrong(saying(words.Join(" ", r.Text, "But "+s.Variant.Title()+" allows that."), r.Bad...))
			}
			return solved(r, scene)
		},
	}, nil
}

// fillTask asks for the missing pieces of a rank, and accepts any square that can lead to a start.
func fillTask(s *setting, args []string) (*question, error) {
	rank, missing, err := missingFrom(s.Variant, args)
	switch {
	case err != nil:
		return nil, err
	case missing == "" || len(missing) > mostGaps:
		return nil, fmt.Errorf("leave from 1 to %d gaps, each written as a dot", mostGaps)
	}
	if err := whyUnfillable(s.Variant, rank, missing); err != nil {
		return nil, fmt.Errorf("however the gaps are filled, %w", err)
	}
	return askToFill(s.Variant, rank, missing), nil
}

func askToFill(v *variants.Variant, rank, missing string) *question {
	with := func(square engine.Square) string { return rank[:square.File()] + missing[:1] + rank[square.File()+1:] }
	allowed := slices.DeleteFunc(squaresOf(rank, "."), func(square engine.Square) bool {
		return whyUnfillable(v, with(square), missing[1:]) != nil
	})
	kind := engine.KindOf(missing[0])
	q := askToPlace(rankScene(v, rank), engine.White, allowed[0], func(square engine.Square) outcome {
		if err := whyUnfillable(v, with(square), missing[1:]); err != nil {
			return wrongAt(fmt.Sprintf("With the %s on %s, %s.", kind, square, err), square)
		} else if len(missing) == 1 {
			return rankBuilt(rankScene(v, with(square)), square)
		}
		return onTo(askToFill(v, with(square), missing[1:]), saying("", square))
	})
	q.Text = fmt.Sprintf("Place the %s.", kind)
	q.hints = []quiz.Remark{
		saying("Go through the rules for a rank, and leave room for the pieces that are still to come."),
		saying("A legal start can still come from "+judge.List(allowed)+".", allowed...),
	}
	return q
}

// whyUnfillable returns nil if the missing pieces can complete a start, and otherwise the rule that
// most of the completions break.
func whyUnfillable(v *variants.Variant, rank, missing string) error {
	var commonest error
	counts := map[error]int{}
	var fills func(rank, missing string) bool
	fills = func(rank, missing string) bool {
		if missing != "" {
			return slices.ContainsFunc(squaresOf(rank, "."), func(gap engine.Square) bool {
				return fills(rank[:gap.File()]+missing[:1]+rank[gap.File()+1:], missing[1:])
			})
		}
		_, err := v.ParseRank(rank)
		if rule := words.RootCause(err); rule != nil {
			if counts[rule]++; counts[rule] > counts[commonest] {
				commonest = rule
			}
		}
		return err == nil
	}
	if fills(rank, missing) {
		return nil
	}
	return commonest
}
