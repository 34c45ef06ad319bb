package movetree

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
)

// A Typed is a line of moves as a person types it, read as far as it can be followed.
type Typed struct {
	// From is where the moves begin. They are in a tree of their own, and Last is the last of its main line.
	From, Last *Node
	// Result is empty unless one follows the moves.
	Result string
	// Err says why the reading stopped, and Unread holds the main line's moves from there on, each with
	// its notes. They are due after UnreadPly plies of the game, which is further on than Last if their number says so.
	Err       error
	Unread    []string
	UnreadPly int
}

var (
	typedToken  = regexp.MustCompile(`\{[^}]*\}?|\(=\)|\d+\)|(?:1/2|½|[01]) [-–] (?:1/2|½|[01])|[()]|\$\d+|[^\s{}(),;$]+(?:\([A-Za-z]\))?`)
	typedNumber = regexp.MustCompile(`^(?:[1-9]\d{0,6}(?:\.+|…|$)|\.+|…)`)
)

// tokens cuts a line into words, with each move's number apart from its move.
func tokens(text string) (all []string) {
	for _, word := range typedToken.FindAllString(text, -1) {
		if digits, closed := strings.CutSuffix(word, ")"); closed && isNumber(digits) {
			word = digits // some scoresheets number their moves as a list
		}
		for number := typedNumber.FindString(word); number != ""; number = typedNumber.FindString(word) {
			if word = word[len(number):]; !isNumber(number) && len(all) > 0 && isNumber(all[len(all)-1]) {
				all[len(all)-1] = strings.TrimRight(all[len(all)-1], ".…") + number // as in "12. ... Nf6"
			} else if isNumber(number) {
				all = append(all, number)
			}
		}
		if !slices.Contains([]string{"", "e.p.", "e.p", "ep", "ch", "mate", "(=)", "+", "#"}, word) {
			all = append(all, word)
		}
	}
	return all
}

func isNumber(word string) bool { return moveNumber.MatchString(word) && word[0] != '0' }

// ParseResult reads a game's result as a scoresheet gives it.
func ParseResult(text string) (string, bool) {
	switch text = plainDashes.Replace(strings.NewReplacer(" ", "", ":", "-", "½", "1/2", "0.5", "1/2", "0,5", "1/2").Replace(text)); text {
	case "1/2", "1/2-1/2":
		return "1/2-1/2", true
	case "1-0", "0-1", pgn.Unfinished:
		return text, true
	}
	return "", false
}

// Read reads moves that follow the node or, if they begin with a number, that go at that place in its line.
// They may have glyphs, comments, variations and a result. The node's tree is left as it is.
func (n *Node) Read(text string, l engine.Letters) Typed {
	words := tokens(text)
	from, err := n.placeFor(words, l)
	r := typist{letters: l, at: New(from.Position)}
	for err == nil && len(words) > 0 {
		if err = r.read(words[0]); err == nil {
			words = words[1:]
		}
	}
	t := Typed{From: from, Last: r.at.Root().End(), Result: r.result, Err: err}
	if t.UnreadPly = from.Ply + t.Last.Ply; len(words) > 0 && isNumber(words[0]) && len(r.outer) == 0 {
		ply, _ := from.plyOf(words[0])
		t.UnreadPly = max(t.UnreadPly, ply-1)
	}
	for depth := len(r.outer); len(words) > 0; words = words[1:] {
		_, isGlyph := ParseGlyph(words[0])
		switch word := words[0]; {
		case word == "(":
			depth++
		case word == ")":
			depth--
		case depth > 0 || isNumber(word):
		case word[0] != '{' && !isGlyph:
			t.Unread = append(t.Unread, word)
		case len(t.Unread) > 0:
			t.Unread[len(t.Unread)-1] += " " + word
		}
	}
	// Someone who spells a move out, as in "e2 e4", means just one.
	if err != nil && t.Last.Parent == nil {
		if m, err := n.Position.ParseMoveIn(l, text); err == nil {
			return Typed{From: n, Last: New(n.Position).Add(m)}
		}
	}
	return t
}

// Retyped writes the node's move and its notes as Read takes them.
func (n *Node) Retyped(l engine.Letters) string {
	typed := l.Show(n.SAN())
	for _, glyph := range n.Glyphs {
		typed += fmt.Sprint(" $", int(glyph))
	}
	if notes := without(n.Comment, "eval", "review"); notes != "" {
		typed += " {" + string(notes) + "}"
	}
	return typed
}

// placeFor finds the position in the node's line at which some words begin.
func (n *Node) placeFor(words []string, l engine.Letters) (*Node, error) {
	if len(words) < 2 || !isNumber(words[0]) {
		return n, nil
	}
	ply, _ := n.plyOf(words[0])
	from := n.At(ply - 1)
	// People leave the three dots out before Black's move.
	_, _, refusal := parseMarked(from.Position, l, words[1])
	if fitsWhite := refusal == nil && from != n; n.Ply == ply && n.Position.Turn() == engine.Black && !fitsWhite {
		return n, nil
	}
	if from.Ply != ply-1 {
		return n, fmt.Errorf("this line has no place for move %s, and its nearest is %s", strings.TrimRight(words[0], ".…"), due(from.Position))
	}
	return from, nil
}

func due(p engine.Position) string {
	return fmt.Sprintf("%s's move %d", p.Turn().Title(), p.MoveNumber())
}

// A typist reads the words of a typed line into a tree.
type typist struct {
	letters engine.Letters
	at      *Node
	// outer holds the move that each open bracket follows, and opened is set until a move follows the last.
	outer  []*Node
	opened bool
	// before is what stands between that bracket and its first move.
	before pgn.Comment
	result string
}

func (r *typist) read(word string) error {
	glyph, isGlyph := ParseGlyph(word)
	result, isResult := ParseResult(word)
	switch p := r.at.Position; {
	case word[0] == '{':
		comment := pgn.Comment(unbraced.Replace(Tidy(strings.TrimSuffix(word[1:], "}"))))
		if r.opened {
			r.before = r.before.Join(comment)
		} else {
			r.at.Comment = r.at.Comment.Join(comment)
		}
	case word == "(" && r.at.Parent == nil || word == "(" && r.opened:
		return errors.New("a bracket must follow the move that its variation replaces")
	case word == "(":
		r.outer, r.at, r.opened = append(r.outer, r.at), r.at.Parent, true
	case word == ")" && len(r.outer) == 0:
		return errors.New("a ) closes no variation")
	case word == ")":
		r.outer, r.at, r.opened, r.before = r.outer[:len(r.outer)-1], r.outer[len(r.outer)-1], false, ""
	case isGlyph:
		if !r.opened {
			r.at.mark(glyph)
		}
	case isResult:
		if len(r.outer) == 0 {
			r.result = result
		}
	case isNumber(word):
		number, _ := strconv.Atoi(strings.TrimRight(word, ".…"))
		if forBlack := strings.HasSuffix(word, "..") || strings.HasSuffix(word, "…"); number != p.MoveNumber() || forBlack && p.Turn() == engine.White {
			return fmt.Errorf("the number %s stands where %s is due, so a move is missing or is there twice", word, due(p))
		}
	default:
		return r.play(word)
	}
	return nil
}

func (r *typist) play(word string) error {
	m, glyphs, err := parseMarked(r.at.Position, r.letters, word)
	if err != nil {
		return err
	}
	r.at = r.at.Add(m)
	r.at.Comment, r.before, r.opened = r.before, "", false
	for _, glyph := range glyphs {
		r.at.mark(glyph)
	}
	return nil
}

func (n *Node) mark(glyph pgn.Glyph) {
	if !slices.Contains(n.Glyphs, glyph) {
		n.ToggleGlyph(glyph)
	}
}

// parseMarked reads a move, and the glyphs that touch it.
func parseMarked(p engine.Position, l engine.Letters, word string) (engine.Move, []pgn.Glyph, error) {
	var glyphs []pgn.Glyph
	for range 2 { // one for the move and one for the position
		for i := max(2, len(word)-len("=/∞")); i < len(word); i++ {
			if glyph, ok := ParseGlyph(word[i:]); ok && word[i] != 'N' && utf8.RuneStart(word[i]) {
				word, glyphs = word[:i], append(glyphs, glyph)
			}
		}
	}
	switch isPass := plainDashes.Replace(word) == "--"; {
	case isPass && p.InCheck():
		return 0, nil, &engine.MoveError{Err: engine.ErrIllegal, Text: word, Reason: "a player in check cannot pass"}
	case isPass && !p.HasMoves():
		return 0, nil, &engine.MoveError{Err: engine.ErrIllegal, Text: word, Reason: "the game has ended in stalemate"}
	case isPass:
		return engine.NullMove, glyphs, nil
	}
	m, err := p.ParseMoveIn(l, word)
	return m, glyphs, err
}
