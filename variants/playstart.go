package variants

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/words"
)

// A PlayStart is a rank being built by Play&Start: White and Black place the pieces in turn, and
// each piece is copied to the other side. Values are immutable, so keeping an earlier one is how
// a placement is taken back.
//
// Each player names a file of their own rank. That matters where Black's rank is reversed.
type PlayStart struct {
	variant *Variant
	white   string
	named   []int
}

// PlayStart begins a Play&Start with an empty rank.
func (v *Variant) PlayStart() (PlayStart, error) {
	if !v.HasPlayStart() {
		return PlayStart{}, fmt.Errorf("%s has no Play&Start; %s do", v, namesWhere((*Variant).HasPlayStart))
	}
	return PlayStart{variant: v, white: emptyRank(v.Files())}, nil
}

// Order holds the letters of all the pieces in the order they are placed. White places the first.
func (p PlayStart) Order() string { return p.variant.playStart }

// Files returns the files named so far, in order.
func (p PlayStart) Files() []int { return slices.Clone(p.named) }

// Done reports whether the rank is full.
func (p PlayStart) Done() bool { return len(p.named) == len(p.Order()) }

// WhiteToPlace reports whose turn it is.
func (p PlayStart) WhiteToPlace() bool { return len(p.named)%2 == 0 }

// Ranks returns both home ranks so far, with '.' for an empty square.
func (p PlayStart) Ranks() (white, black string) { return p.white, p.variant.answer(p.white) }

// Start returns the start that was built, and false until the rank is full.
func (p PlayStart) Start() (Start, bool) {
	start, err := p.variant.ParseRank(p.white)
	return start, err == nil
}

// Allowed lists the files on which the next piece may go.
func (p PlayStart) Allowed() []int {
	if p.Done() {
		return nil
	}
	return vacancies(p.ownRank(), p.restriction().allows)
}

// Rule says where the next piece may go, and why.
func (p PlayStart) Rule() string {
	if p.Done() {
		return "The rank is complete."
	}
	return words.Sentence(p.ruleClause())
}

func (p PlayStart) ruleClause() string {
	var squares []string
	for _, file := range p.Allowed() {
		squares = append(squares, p.square(file))
	}
	return p.restriction().reason + ": " + words.Or(squares)
}

// Place puts the next piece on a file, or says why it cannot go there.
func (p PlayStart) Place(file int) (PlayStart, error) {
	rank := p.ownRank()
	switch {
	case p.Done():
		return p, errors.New("every piece has been placed")
	case file < 0 || file >= len(rank):
		return p, fmt.Errorf("the files run from a to %s", fileName(len(rank)-1))
	case rank[file] != vacant:
		return p, fmt.Errorf("%s is taken by the %s", p.square(file), pieceNames[rank[file]])
	case !p.restriction().allows(file):
		return p, fmt.Errorf("not %s: %s", p.square(file), p.ruleClause())
	}
	return p.placed(file), nil
}

// namedFile matches a file, a square of a home rank, or a character that has no place among them.
var namedFile = regexp.MustCompile(`[a-z][18]?|[^\s\pZ\p{Cf}[:punct:]]`)

// Follow makes the placements that a text names, as in "b,a,f", "baf" or "b1 a8 f1".
func (p PlayStart) Follow(files string) (PlayStart, error) {
	for _, name := range namedFile.FindAllString(strings.ToLower(files), len(p.Order())+1) {
		next, err := p.Place(int(name[0]) - 'a')
		if err != nil {
			return p, fmt.Errorf("placement %d, %q: %w", len(p.named)+1, name, err)
		}
		p = next
	}
	return p, nil
}

// Remaining counts the starts that can still come about.
func (p PlayStart) Remaining() int {
	// Two like pieces still in hand reach the same start in either order.
	orders := 1
	for _, twins := range []string{"RR", "BB", "NN"} {
		if strings.Contains(p.Order()[len(p.named):], twins) {
			orders *= 2
		}
	}
	return p.sequences() / orders
}

// sequences counts the ways in which the remaining turns can go.
func (p PlayStart) sequences() int {
	if p.Done() {
		return 1
	}
	allowed := p.Allowed()
	if !strings.ContainsAny(p.Order()[len(p.named):], "KR") && !p.bishopsMatter() {
		return len(allowed) * p.placed(allowed[0]).sequences()
	}
	total := 0
	for _, file := range allowed {
		total += p.placed(file).sequences()
	}
	return total
}

// bishopsMatter reports whether a bishop is still in hand whose colour will be restricted.
func (p PlayStart) bishopsMatter() bool {
	return !p.variant.adjustment && strings.Count(p.white, "B") < 2
}

func (p PlayStart) placed(file int) PlayStart {
	rank := put(p.ownRank(), file, p.Order()[len(p.named)])
	if !p.WhiteToPlace() {
		rank = p.variant.answer(rank)
	}
	return PlayStart{variant: p.variant, white: rank, named: append(slices.Clip(p.named), file)}
}

func (p PlayStart) ownRank() string {
	if p.WhiteToPlace() {
		return p.white
	}
	return p.variant.answer(p.white)
}

func (p PlayStart) square(file int) string {
	if p.WhiteToPlace() {
		return fileName(file) + "1"
	}
	return fileName(file) + "8"
}

// A restriction narrows the empty squares for one turn.
type restriction struct {
	allows func(file int) bool
	reason string
}

// restriction is only ever narrow on White's turns, so square colours are those of White's rank.
func (p PlayStart) restriction() restriction {
	rank, piece := p.ownRank(), p.Order()[len(p.named)]
	twin, king := strings.IndexByte(rank, piece), strings.IndexByte(rank, 'K')
	switch {
	case piece == 'K':
		return restriction{
			func(file int) bool { return file > 0 && file < len(rank)-1 },
			"the king needs room for a rook on each side, so no corner",
		}
	case piece == 'R' && twin >= 0:
		return restriction{
			func(file int) bool { return (file < king) != (twin < king) },
			"the king must stand between the rooks, so this one goes on its other side",
		}
	case piece == 'B' && twin >= 0 && p.bishopsMatter():
		return restriction{
			onShade(!isDark(twin)),
			fmt.Sprintf("the first bishop is on a %s square, so this one needs a %s one",
				onWhitesRank.of(isDark(twin)), onWhitesRank.of(!isDark(twin))),
		}
	case strings.Count(rank, string(vacant)) == 1:
		return restriction{anywhere, "one square is left"}
	}
	return restriction{anywhere, "the " + pieceNames[piece] + " may go on any empty square"}
}
