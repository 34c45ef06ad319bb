package club

import (
	"fmt"
	"math"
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
	Won          Mark = "1"
	Drew         Mark = "="
	Lost         Mark = "0"
	UnratedWin   Mark = "W"
	UnratedDraw  Mark = "D"
	UnratedLoss  Mark = "L"
	ForfeitWin   Mark = "+"
	ForfeitLoss  Mark = "-"
	AllocatedBye Mark = "U"
	FullBye      Mark = "F"
	HalfBye      Mark = "H"
	ZeroBye      Mark = "Z"
	Awaited      Mark = " "
)

// Played reports whether the mark comes from a game at the board.
func (m Mark) Played() bool { return strings.ContainsAny(string(m), "1=0WDL") }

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
