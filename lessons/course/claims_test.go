package course

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

var pieceOnSquare = regexp.MustCompile(`\b(king|queen|rook|bishop|knight|pawn|archbishop|chancellor) (?:is |was |stands )?on ([a-j][1-8])\b`)

// Whatever a step says of "the rook on d8" must be so at some moment of that step, or of a castling in it.
func TestPiecesStandWhereTheWordsSay(t *testing.T) {
	for _, file := range shippedFiles() {
		source, _ := shipped.ReadFile(file)
		blocks, run := (&reader{}).split(string(source))[1:], begin(nameOf(file))
		for more := true; more; more = run.Next() {
			scene, b := run.Scene(), blocks[run.Index()]
			for !run.Solved() {
				run.Answer(run.question.solution)
			}
			for _, f := range b.all("say", "ask", "hint", "then", "right", "wrong", "if") {
				for _, claim := range pieceOnSquare.FindAllStringSubmatch(f.value, -1) {
					square, _ := engine.ParseSquare(claim[2])
					if !everStands(scene, claim[1], square) {
						t.Errorf("%s, line %d: there is no %s", path.Base(file), f.line, claim[0])
					}
				}
			}
		}
	}
}

func everStands(scene quiz.Scene, kind string, square engine.Square) bool {
	if !scene.HasPosition() {
		return engine.KindOf(scene.White[square.File()]).String() == kind
	}
	positions := []engine.Position{scene.Origin, scene.Position}
	for _, side := range bothSides {
		if m, legal := scene.Position.CastlingMove(side); legal {
			positions = append(positions, scene.Position.Play(m))
		}
	}
	return slices.ContainsFunc(positions, func(p engine.Position) bool { return p.At(square).Kind().String() == kind })
}

func TestArmiesCouldComeFromAGame(t *testing.T) {
	eachQuestion(t, func(where string, fresh func() *Run) {
		scene := fresh().Scene()
		if !scene.HasPosition() {
			return
		}
		army := scene.Variant.Default().White + strings.Repeat("P", scene.Variant.Files())
		for _, c := range []engine.Color{engine.White, engine.Black} {
			for _, letter := range []byte(army) {
				if squares := scene.Position.Find(engine.PieceOf(c, engine.KindOf(letter))); len(squares) > strings.Count(army, string(letter)) {
					t.Errorf("%s: %s has %c on %v", where, c, letter, squares)
				}
			}
			b := scene.Position.Find(engine.PieceOf(c, engine.Bishop))
			if len(b) == 2 && b[0].IsDark() == b[1].IsDark() && !scene.Variant.HasAdjustment() {
				t.Errorf("%s: %s has bishops on %v", where, c, b)
			}
		}
	})
}

func TestFiguresInTheWords(t *testing.T) {
	onMoveOne := 0
	for number := range variants.Chess960.Count() {
		start, _ := variants.Chess960.Start(number)
		p := engine.NewPosition(start)
		for _, side := range bothSides {
			if c := p.Castling(engine.White, side); c.Legal() {
				if onMoveOne++; !traits["swap"](p, c) {
					t.Errorf("%s castles on move 1 without a swap", start)
				}
			}
		}
	}
	for id, claim := range map[string]string{Exam: "Twenty questions", TestOut: "Six right answers"} {
		if p := papers[id]; !strings.Contains(p.about, claim) || len(p.items) != map[string]int{Exam: 20, TestOut: 6}[id] {
			t.Errorf("%q is untrue, or no longer claimed", claim)
		}
	}
	for claim, holds := range map[string]bool{
		"162 of the 960":  onMoveOne == 162,
		"5,040 starts":    variants.Shuffle.Count() == 5040,
		"make 256 starts": variants.Chess256.Count() == 256,
	} {
		states := func(file string) bool {
			source, _ := shipped.ReadFile(file)
			return strings.Contains(string(source), claim)
		}
		if !holds || !slices.ContainsFunc(shippedFiles(), states) {
			t.Errorf("%q is untrue, or no longer claimed", claim)
		}
	}
}
