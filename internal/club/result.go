package club

import (
	"fmt"
	"slices"
	"strings"
)

// A Result is White's mark and Black's.
type Result string

// The usual results.
const (
	Pending       Result = ""
	WhiteWins     Result = "1-0"
	Draw          Result = "1/2-1/2"
	BlackWins     Result = "0-1"
	BlackForfeits Result = "+/-"
	WhiteForfeits Result = "-/+"
	BothForfeit   Result = "-/-"
)

type resultForm struct {
	result Result
	marks  [2]Mark
	shown  string
	// typed holds other ways to enter it.
	typed []string
}

var resultForms = []resultForm{
	{Pending, [2]Mark{Awaited, Awaited}, "", []string{"none", "*"}},
	{WhiteWins, [2]Mark{Won, Lost}, "1–0", []string{"1", "white"}},
	{Draw, [2]Mark{Drew, Drew}, "½–½", []string{"=", "draw", "1/2", "½", "0.5", "0.5-0.5", "=-="}},
	{BlackWins, [2]Mark{Lost, Won}, "0–1", []string{"0", "black"}},
	{BlackForfeits, [2]Mark{ForfeitWin, ForfeitLoss}, "+/-", []string{"+", "+-", "+--", "1-0f", "1f-0f"}},
	{WhiteForfeits, [2]Mark{ForfeitLoss, ForfeitWin}, "-/+", []string{"-", "-+", "--+", "0-1f", "0f-1f"}},
	{BothForfeit, [2]Mark{ForfeitLoss, ForfeitLoss}, "-/-", []string{"--", "---", "0-0f", "0f-0f"}},
	{"0-0", [2]Mark{Lost, Lost}, "0–0", nil},
	{"1/2-0", [2]Mark{Drew, Lost}, "½–0", nil},
	{"0-1/2", [2]Mark{Lost, Drew}, "0–½", nil},
	{"1-0u", [2]Mark{UnratedWin, UnratedLoss}, "1–0", nil},
	{"1/2-1/2u", [2]Mark{UnratedDraw, UnratedDraw}, "½–½", nil},
	{"0-1u", [2]Mark{UnratedLoss, UnratedWin}, "0–1", nil},
}

func findResult(fits func(resultForm) bool) (resultForm, bool) {
	i := slices.IndexFunc(resultForms, fits)
	return resultForms[max(i, 0)], i >= 0
}

func (r Result) form() (resultForm, bool) {
	return findResult(func(f resultForm) bool { return f.result == r })
}

func (r Result) known() bool {
	_, known := r.form()
	return known
}

// Marks returns White's and Black's.
func (r Result) Marks() [2]Mark {
	f, _ := r.form()
	return f.marks
}

// String writes the result for people: ½–½.
func (r Result) String() string {
	f, _ := r.form()
	return f.shown
}

// PGN writes the result as that format has it, which knows nothing of forfeits. Nor has it a result that
// does not share out one point: that is "*", and its score comes apart.
func (r Result) PGN() (result, apart string) {
	if r == Pending {
		return "*", ""
	}
	written := map[Points]string{1: "1", 0.5: "1/2", 0: "0"}
	white, black := Standard.Of(r.Marks()[0]), Standard.Of(r.Marks()[1])
	score := written[white] + "-" + written[black]
	if white+black != 1 {
		return "*", score
	}
	return score, ""
}

// ResultOf returns the result that gives two marks, if they go together.
func ResultOf(white, black Mark) (Result, bool) {
	f, ok := findResult(func(f resultForm) bool { return f.marks == [2]Mark{white, black} })
	return f.result, ok
}

// ParseResult reads a result as people type it.
func ParseResult(text string) (Result, error) {
	word := strings.NewReplacer(" ", "", "–", "-", "—", "-", "−", "-", ":", "-", ",", ".").Replace(strings.ToLower(text))
	f, ok := findResult(func(f resultForm) bool {
		return word == string(f.result) || word == strings.ReplaceAll(f.shown, "–", "-") || slices.Contains(f.typed, word)
	})
	if !ok || word == "" {
		return "", fmt.Errorf("%.20q is not a result: say 1-0, 1/2 or 0-1, for a forfeit 1-0f, 0-1f or 0-0f, or none", text)
	}
	return f.result, nil
}
