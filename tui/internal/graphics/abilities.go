package graphics

import (
	"cmp"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Protocol is a way to send pictures.
type Protocol uint8

// The protocols.
const (
	NoPictures Protocol = iota
	Kitty               // with Unicode placeholders
	Sixel
)

// Abilities are what a terminal has said of itself. The zero value is one that has said nothing.
type Abilities struct {
	Pictures Protocol
	// Mosaic is the finest that it draws without the help of a font.
	Mosaic Mosaic
	// Cell is in pixels, and Colours is how many a sixel picture may have. Each is zero while unknown.
	Cell    image.Point
	Colours int
	// Tmux stands between the program and the terminal, and Blocked says that it keeps back pictures which
	// the terminal could show.
	Tmux, Blocked bool
	// Repeats is set for a terminal that is known to repeat a placeholder when told to (REP).
	Repeats bool
}

// CellSize is Cell, or the likeliest size if that is unknown.
func (a Abilities) CellSize() image.Point { return cmp.Or(a.Cell, image.Pt(10, 20)) }

// An identity is a terminal's name in lower case, and its version.
type identity struct {
	name    string
	version []int
}

var (
	namePattern   = regexp.MustCompile(`^[A-Za-z]+`)
	numberPattern = regexp.MustCompile(`\d+`)
)

// identify reads an answer such as "kitty(0.41.1)" or "tmux 3.3a".
func identify(answer string) identity {
	id := identity{name: strings.ToLower(namePattern.FindString(answer))}
	for _, digits := range numberPattern.FindAllString(answer, 3) {
		n, _ := strconv.Atoi(digits) // one that is too long counts as the largest
		id.version = append(id.version, n)
	}
	return id
}

// since holds the version of each terminal from which it has something that it cannot be asked about.
type since map[string][]int

var (
	// WezTerm, Konsole and Warp answer kitty's query too, but have no placeholders.
	placeholdersSince = since{"kitty": {0, 28}, "ghostty": {}}
	repeatsSince      = since{"kitty": {0, 41}}
	octantsSince      = since{"kitty": {0, 40}, "ghostty": {1, 2}, "foot": {1, 20}, "vte": {7800}}
	sextantsSince     = since{"kitty": {0, 20}, "ghostty": {}, "foot": {1, 10}, "vte": {}, "wezterm": {}, "alacritty": {}}
)

func (s since) has(id identity) bool {
	first, listed := s[id.name]
	return listed && slices.Compare(id.version, first) >= 0
}

func (id identity) mosaic() Mosaic {
	switch {
	case octantsSince.has(id):
		return Octants
	case sextantsSince.has(id):
		return Sextants
	}
	return Quadrants
}
