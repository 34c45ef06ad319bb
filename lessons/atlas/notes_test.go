package atlas

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/variants"
)

// A reader takes a note as a player would, by its words, and tries what it says on a board.
type reader struct {
	*testing.T
	start engine.Position
	lines []search.Line
	note  Note
}

func (r reader) want(holds bool, what string) {
	r.Helper()
	if !holds {
		r.Fatalf("%s\n%q: %s", r.start.FEN(), r.note.Text, what)
	}
}

func colorIn(text string) engine.Color {
	if strings.HasPrefix(text, "Black") {
		return engine.Black
	}
	return engine.White
}

func (r reader) toMove(who string) engine.Position {
	if colorIn(who) == engine.Black {
		return r.start.Play(engine.NullMove)
	}
	return r.start
}

var moveInText = regexp.MustCompile(`O-O[-Obi]*|[KQRBNAC]?[a-j]?x?[a-j][1-8]|B[a-j]?=\w+`)

func (r reader) move(p engine.Position, san string) engine.Move {
	m, err := p.ParseMove(san)
	r.want(err == nil, fmt.Sprint(err))
	return m
}

// alone plays a player's moves, while the other passes.
func (r reader) alone(p engine.Position, text string) engine.Position {
	for _, san := range moveInText.FindAllString(text, -1) {
		p = p.Play(r.move(p, san))
		r.want(!p.InCheck(), "nobody can pass in check")
		p = p.Play(engine.NullMove)
	}
	return p
}

func (r reader) square(name string) engine.Square {
	s, err := engine.ParseSquare(name)
	r.want(err == nil, name)
	return s
}

// safelyAttacks tries every move.
func safelyAttacks(p engine.Position, s engine.Square, within int) bool {
	return len(p.Attackers(s, p.Turn())) > 0 || within > 0 && slices.ContainsFunc(p.Moves(), func(m engine.Move) bool {
		next := playAndPass(p, m)
		return (within > 1 || len(next.Attackers(s, p.Turn())) > 0) && isQuietAndSafe(p, m) && safelyAttacks(next, s, within-1)
	})
}

// castlesWithin tries every move, and knows only that a move clears one square at most.
func castlesWithin(p engine.Position, side variants.Side, moves int, failed map[uint64]int) bool {
	c := p.Castling(p.Turn(), side)
	blocked := len(slices.DeleteFunc(slices.Clone(c.Faults), func(f engine.Fault) bool { return f.Rule != engine.Blocked }))
	if blocked >= moves || c.Breaks(engine.NoRight) || failed[p.Key()] >= moves {
		return false
	}
	failed[p.Key()] = moves
	return c.Legal() || slices.ContainsFunc(p.Moves(), func(m engine.Move) bool {
		useless := blocked == moves-1 && m.From().Rank() != p.Turn().HomeRank()
		return !useless && !p.Play(m).InCheck() && castlesWithin(playAndPass(p, m), side, moves-1, failed)
	})
}

// firstIn is the earliest move number at which a player makes a move in any of some lines, or 0.
func (r reader) firstIn(lines []search.Line, c engine.Color, san string) (first int) {
	for _, line := range lines {
		p := r.start
		for _, m := range line.Moves {
			if p.Turn() == c && strings.TrimRight(p.SAN(m), "+#") == san && (first == 0 || p.MoveNumber() < first) {
				first = p.MoveNumber()
			}
			p = p.Play(m)
		}
	}
	return first
}

// claims holds every form of note, each with the way to check it.
var claims = map[*regexp.Regexp]func(r reader, part []string){
	regexp.MustCompile(`^(?:The pawns on (\w+) and \w+ are|\w+'s pawn on (\w+) is) loose\. (\w+) (attacks|can attack|cannot safely attack) (\w+) (.*)\.$`): func(r reader, part []string) {
		p, target := r.toMove(part[3]), r.square(part[5])
		for _, s := range []engine.Square{r.square(part[1] + part[2]), target} {
			r.want(p.At(s).Kind() == engine.Pawn && len(p.Attackers(s, p.At(s).Color())) == 0 && p.At(target).Color() != p.Turn(), "it is no loose pawn")
		}
		switch part[4] {
		case "attacks":
			for _, san := range moveInText.FindAllString(part[6], -1) {
				r.want(safelyAttacks(r.alone(p, san), target, 0), san+" does not attack it")
			}
		case "can attack":
			r.want(!safelyAttacks(p, target, 1) && safelyAttacks(r.alone(p, part[6]), target, 0), "it does not take two moves")
		default:
			r.want(!safelyAttacks(p, target, 2), "it can")
		}
	},
	regexp.MustCompile(`^(?:After (1\. \S+), )?1\.+ (\S+)\? (?:loses (.*)|is mated): (.*)\.$`): func(r reader, part []string) {
		p := r.start
		for _, san := range moveInText.FindAllString(part[1]+" "+part[2], -1) {
			p = p.Play(r.move(p, san))
		}
		var line []engine.Move
		end := p
		for _, san := range moveInText.FindAllString(part[4], -1) {
			line = append(line, r.move(end, san))
			end = end.Play(line[len(line)-1])
		}
		if part[3] == "" {
			r.want(end.InCheck() && !end.HasMoves() && end.Turn() != p.Turn(), "it is no mate")
			return
		}
		r.want(material.Lead(end, p.Turn()) >= material.Pawn && material.TradeIn(p, line).Won() == part[3], "that is not what it loses")
	},
	regexp.MustCompile(`^(\w+'s )?(O-O\S*) (?:is legal on move 1|can come on move (\d+) at the soonest, for instance after ([^.]*))\.(.*)$`): func(r reader, part []string) {
		p, moves := r.toMove(part[1]), 1+len(moveInText.FindAllString(part[4], -1))
		side := engine.CastlingSide(r.move(r.alone(p, part[4]), part[2]))
		r.want(moves == 1 && part[3] == "" || part[3] == strconv.Itoa(moves), "the count is wrong")
		r.want(!castlesWithin(p, side, moves-1, map[uint64]int{}), "it can come sooner")
		chosen := false
		for c := range engine.Color(2) {
			if first := r.firstIn(r.lines, c, part[2]); first > 0 && (part[1] == "" || c == p.Turn()) {
				chosen = true
				r.want(regexp.MustCompile(fmt.Sprintf(`%s on move %d\b`, c.Title(), first)).MatchString(part[5]), "the lines have it elsewhere")
			}
		}
		r.want(chosen == strings.Contains(part[5], "choose it"), "the lines say otherwise")
	},
	regexp.MustCompile(`^(\S+) (knight|bishop|queen) on (\w+) [^:]*: (?:until a pawn makes room, it has only ([^.]*)|(.*) opens the long diagonal)\.(?: The best line (?:has (\S+) on move (\d+)|leaves that for later)\.)?$`): func(r reader, part []string) {
		p, corner := r.toMove(part[1]), r.square(part[3])
		r.want(p.At(corner).Kind().String() == part[2], "it is another piece")
		moves := moveInText.FindAllString(part[4]+part[5], -1)
		ways := func(p engine.Position) int {
			return len(keep(p.Moves(), func(m engine.Move) bool { return m.From() == corner && !m.IsAdjustment() }))
		}
		for _, san := range moves {
			if part[2] == "knight" {
				r.want(r.move(p, san).From() == corner && ways(p) == len(moves), "those are not its moves")
			} else {
				r.want(ways(r.alone(p, san)) >= ways(p)+4, san+" opens no diagonal")
			}
		}
		if number, _ := strconv.Atoi(part[7]); number > 0 {
			ply, best := 2*number-2+int(p.Turn()), r.lines[0].Moves
			played := r.move(explain.After(r.start, best[:ply]), part[6])
			r.want(played == best[ply] && played.From() == r.move(p, moves[0]).From(), "the best line has another move")
		}
	},
}

func checkNotes(t *testing.T, start variants.Start) (count int) {
	r := reader{T: t, start: engine.NewPosition(start), lines: Lines(start)}
	for _, r.note = range Notes(start, r.lines) {
		checked := 0
		for form, check := range claims {
			if part := form.FindStringSubmatch(r.note.Text); part != nil {
				check(r, part)
				checked++
			}
		}
		r.want(checked == 1, "it has no form that can be checked")
		p := r.start
		for _, m := range r.note.Moves {
			r.want(m == engine.NullMove || p.IsLegal(m), "its moves are not legal")
			p = p.Play(m)
		}
		count++
	}
	return count
}

func TestEveryNoteOfThe960IsTrue(t *testing.T) {
	all := List{Variant: variants.Chess960}
	for i := range all.Len() {
		if checkNotes(t, all.At(i)) < 2 {
			t.Errorf("%s lacks a castling", all.At(i))
		}
	}
}

func TestNotesInOtherVariantsAreTrue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, v := range variants.All() {
		notes := 0
		for range 8 {
			notes += checkNotes(t, v.Random(random))
		}
		if notes == 0 {
			t.Errorf("%s has no notes", v)
		}
	}
}

func TestTheClassicalStartsNotes(t *testing.T) {
	notes := Notes(variants.Classical.Default(), nil)
	if len(notes) != 2 || notes[1].Text != "O-O can come on move 4 at the soonest, for instance after e4, Bc4 and Nf3." {
		t.Errorf("got %v", notes)
	}
}

func BenchmarkNotes(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		start := variants.Chess960.Random(random)
		Notes(start, Lines(start))
	}
}
