package movetree

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/words"
)

// A Shape is an annotator's arrow or, from a square to itself, a marked square. PGN keeps them in a
// comment, as [%cal Ge2e4] and [%csl Rd5].
type Shape struct {
	engine.Path
	Ink Ink
}

// An Ink is a shape's colour, by the letter that PGN gives it.
type Ink byte

// Inks lists the colours, the usual one first.
var Inks = []Ink{'G', 'R', 'Y', 'B'}

func (i Ink) String() string {
	return map[Ink]string{'G': "green", 'R': "red", 'Y': "yellow", 'B': "blue"}[i]
}

// IsArrow reports whether the shape joins two squares.
func (s Shape) IsArrow() bool { return s.From != s.To }

var writtenShape = words.Pattern(`^([A-Z])([a-j][1-8])([a-j][1-8])?$`)

// Shapes returns what is drawn on the node's position. A colour that only some programs know is kept.
func (n *Node) Shapes() (shapes []Shape) {
	for _, found := range command().FindAllStringSubmatch(string(n.Notes()), -1) {
		if found[1] != "cal" && found[1] != "csl" {
			continue
		}
		for item := range strings.SplitSeq(found[2], ",") {
			parts := writtenShape().FindStringSubmatch(strings.TrimSpace(item))
			if parts == nil {
				continue
			}
			from, _ := engine.ParseSquare(parts[2]) // the pattern allows only squares
			to, err := engine.ParseSquare(parts[3])
			if err != nil {
				to = from
			}
			shapes = append(shapes, Shape{engine.Path{From: from, To: to}, Ink(parts[1][0])})
		}
	}
	return shapes
}

// SetShapes replaces what is drawn on the node's position.
func (n *Node) SetShapes(shapes []Shape) {
	var arrows, squares []string
	for _, s := range shapes {
		if written := string(rune(s.Ink)) + s.From.String(); s.IsArrow() {
			arrows = append(arrows, written+s.To.String())
		} else {
			squares = append(squares, written)
		}
	}
	n.eachNote(func(c pgn.Comment) pgn.Comment { return without(c, "cal", "csl") })
	// A command that a file left open would swallow the new ones.
	if open := strings.LastIndex(string(n.Comment), "[%"); open >= 0 && !strings.Contains(string(n.Comment[open:]), "]") {
		n.Comment += "]"
	}
	n.Comment = n.Comment.WithCommand("csl", strings.Join(squares, ",")).WithCommand("cal", strings.Join(arrows, ","))
}

// ToggleShape draws a shape over any on the same squares, or rubs it out if it is there in that colour.
// It reports whether the shape is now drawn.
func (n *Node) ToggleShape(shape Shape) bool {
	shapes := n.Shapes()
	had := slices.Contains(shapes, shape)
	if shapes = slices.DeleteFunc(shapes, func(other Shape) bool { return other.Path == shape.Path }); !had {
		shapes = append(shapes, shape)
	}
	n.SetShapes(shapes)
	return !had
}
