package course

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

// rollTask asks where each face of a die puts its piece: "die6tart 11 31" follows 1 and 1, and
// asks about 3 and 1.
func rollTask(s *setting, args []string) (*question, error) {
	i := slices.IndexFunc(variants.Methods(), func(m *variants.Method) bool { return len(args) > 1 && strings.EqualFold(m.Name(), args[0]) })
	if i < 0 || len(args) > 3 {
		return nil, errors.New(`write the method and the faces, such as "bodlaender 23323" or "die6tart 1131"`)
	}
	dice, err := s.Variant.Dice(variants.Methods()[i])
	if err != nil {
		return nil, err
	}
	faces := args[len(args)-1]
	if dice, err = rolled(dice, strings.Join(args[1:len(args)-1], "")); err != nil {
		return nil, err
	}
	if _, err := rolled(dice, faces); err != nil {
		return nil, err
	}
	return askForRolls(s.Variant, dice, faces), nil
}

// rolled follows faces that must each place a piece.
func rolled(dice variants.Dice, faces string) (variants.Dice, error) {
	for _, face := range faces {
		if face < '0' || face > '9' {
			return dice, fmt.Errorf("%q is not a face of a die", face)
		}
		next, err := dice.Roll(int(face - '0'))
		if err != nil {
			return dice, err
		} else if _, picks := dice.Picks(int(face - '0')); !picks {
			return dice, fmt.Errorf("the %c would be rolled again, so it places nothing", face)
		}
		dice = settled(next)
	}
	return dice, nil
}

// settled takes the steps that need no roll.
func settled(dice variants.Dice) variants.Dice {
	for advanced := true; advanced; {
		dice, advanced = dice.Advance()
	}
	return dice
}

func askForRolls(v *variants.Variant, dice variants.Dice, faces string) *question {
	sceneOf := func(dice variants.Dice) quiz.Scene {
		white, black := dice.Ranks()
		return quiz.Scene{Variant: v, White: white, Black: black}
	}
	player := engine.White
	if dice.ForBlack() {
		player = engine.Black
	}
	face, step := int(faces[0]-'0'), dice.Step()
	file, _ := dice.Picks(face)
	target, candidates := engine.SquareAt(file, player.HomeRank()), onRank(player, step.Files)
	q := askToPlace(sceneOf(dice), player, target, func(square engine.Square) outcome {
		switch {
		case !slices.Contains(candidates, square):
			return keyed(dice, candidates, wrongAt(fmt.Sprintf("%s That leaves %s.", step.Rule, judge.List(candidates)), square))
		case square != target:
			return keyed(dice, candidates, wrongAt(fmt.Sprintf("That is the square for %s. Count from the a-file: %s.",
				facesFor(dice, square.File()), judge.List(candidates)), square))
		}
		next, _ := dice.Roll(face) // the faces were tried when the lesson was read
		feedback := rankBuilt(sceneOf(settled(next)), square)
		if forced := next.Step(); len(forced.Files) == 1 && !settled(next).Done() {
			feedback.Text = fmt.Sprintf("That leaves the %s only one square, so it needs no roll.", engine.KindOf(forced.Piece))
		}
		if len(faces) > 1 {
			feedback.next = askForRolls(v, settled(next), faces[1:])
		}
		return feedback
	})
	q.Text = fmt.Sprintf("The die shows %d. %s Which?", face, step.Rule)
	q.hints = []quiz.Remark{
		saying("Count from the a-file, and only the squares that are open to this piece."),
		saying("The open squares are "+judge.List(candidates)+".", candidates...),
	}
	return q
}

// keyed writes on each open square the faces that pick it.
func keyed(dice variants.Dice, open []engine.Square, feedback outcome) outcome {
	feedback.Labels = map[engine.Square]string{}
	for _, square := range open {
		feedback.Labels[square] = facesFor(dice, square.File())
	}
	return feedback
}

// facesFor names the faces that pick a file: "3", or "1-3".
func facesFor(dice variants.Dice, file int) string {
	var faces []int
	for face := 1; face <= 6; face++ {
		if picked, ok := dice.Picks(face); ok && picked == file {
			faces = append(faces, face)
		}
	}
	if len(faces) == 1 {
		return strconv.Itoa(faces[0])
	}
	return fmt.Sprintf("%d-%d", faces[0], faces[len(faces)-1])
}
