package club

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Points are whole or half, and a tie-break's may be quarters, so they are exact.
type Points float64

// String writes points as a wall chart does: 2½.
func (p Points) String() string {
	whole, part := math.Modf(float64(p))
	fraction := []string{"", "¼", "½", "¾"}[int(4*part)]
	if whole == 0 && fraction != "" {
		return fraction
	}
	return strconv.Itoa(int(whole)) + fraction
}

// ParsePoints reads 1, 0.5, 0,5, 1/2 or ½.
func ParsePoints(text string) (Points, error) {
	n, err := strconv.ParseFloat(strings.NewReplacer("1/2", ".5", "½", ".5", ",", ".").Replace(strings.TrimSpace(text)), 64)
	if err != nil || n < 0 || n > 9999 || 2*n != math.Trunc(2*n) {
		return 0, fmt.Errorf("%.20q is not a number of whole or half points", text)
	}
	return Points(n), nil
}

// A Mark is what a player got from a game, or from having none. The letters are those of FIDE's report file.
type Mark string

// The marks. The three that are unrated are for a game of less than one move.
const (
	Won, Drew, Lost                      Mark = "1", "=", "0"
	UnratedWin, UnratedDraw, UnratedLoss Mark = "W", "D", "L"
	ForfeitWin, ForfeitLoss              Mark = "+", "-"
	AllocatedBye                         Mark = "U"
	FullBye, HalfBye, ZeroBye            Mark = "F", "H", "Z"
	Awaited                              Mark = " "
)

// Played reports whether the mark comes from a game at the board.
func (m Mark) Played() bool { return strings.Contains("1=0WDL", string(m)) }

// Scoring is what each kind of game is worth. Bye is for the player who is left over in a Swiss.
type Scoring struct {
	Win     Points `json:"win"`
	Draw    Points `json:"draw"`
	Loss    Points `json:"loss"`
	Absence Points `json:"absence"`
	Bye     Points `json:"bye"`
}

// Standard is the usual scoring.
var Standard = Scoring{Win: 1, Draw: 0.5, Bye: 1}

// Of returns what a mark is worth.
func (s Scoring) Of(m Mark) Points {
	switch m {
	case Won, UnratedWin, ForfeitWin, FullBye:
		return s.Win
	case Drew, UnratedDraw, HalfBye:
		return s.Draw
	case Lost, UnratedLoss:
		return s.Loss
	case ForfeitLoss, ZeroBye:
		return s.Absence
	case AllocatedBye:
		return s.Bye
	}
	return 0
}

func (s Scoring) validate() error {
	for _, p := range []Points{s.Win, s.Draw, s.Loss, s.Absence, s.Bye} {
		if p < 0 || p > s.Win || s.Win > 10 || s.Win == 0 || 2*p != Points(int(2*p)) {
			return fmt.Errorf("nothing may be worth %g: points are whole or half, from 0 to those of a win, which are at most 10", p)
		}
	}
	return nil
}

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
