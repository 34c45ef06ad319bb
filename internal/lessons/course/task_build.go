package course

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/clean"
	"github.com/backrank/backrank/internal/lessons/reply"
	"github.com/backrank/backrank/variants"
)

// askToPlace asks for an empty square of a player's home rank.
func askToPlace(scene Scene, c engine.Color, solution engine.Square, judge func(engine.Square) Feedback) *Question {
	rank := [...]string{scene.White, scene.Black}[c]
	return &Question{
		Wants: Square, Scene: scene, placing: c, solution: solution.String(),
		judge: func(a answer) Feedback {
			switch {
			case a.square.Rank() != c.HomeRank():
				return unclear(fmt.Sprintf("This piece goes on %s's home rank, rank %d.", c.Title(), c.HomeRank()+1))
			case rank[a.square.File()] != '.':
				return wrongAt(fmt.Sprintf("The %s already stands on %s.", engine.KindOf(rank[a.square.File()]), a.square), a.square)
			}
			return judge(a.square)
		},
	}
}

// rankBuilt ends a step that places pieces, and names the start if the rank is full.
func rankBuilt(scene Scene, last engine.Square) Feedback {
	if start, err := scene.Variant.ParseRank(scene.White); err == nil {
		return solved(saying("That makes start "+start.String()+".", last), scene)
	}
	return solved(saying("", last), scene)
}

func onRank(c engine.Color, files []int) []engine.Square {
	squares := make([]engine.Square, len(files))
	for i, file := range files {
		squares[i] = engine.SquareAt(file, c.HomeRank())
	}
	return squares
}

// playStartTask places a piece on each file named, and then asks for a turn for each "?".
func playStartTask(s *setting, args []string) (*Question, error) {
	built, err := s.Variant.PlayStart()
	if err != nil {
		return nil, err
	}
	files := strings.ToLower(strings.Join(args, ""))
	given := strings.TrimRight(files, "?")
	if given == files || strings.Contains(given, "?") || len(files) > len(built.Order()) {
		return nil, fmt.Errorf(`write the files chosen so far and then a "?" for each turn to take, %d turns at most`, len(built.Order()))
	}
	for _, file := range given {
		if built, err = built.Place(int(file - 'a')); err != nil {
			return nil, err
		}
	}
	return askForTurns(s.Variant, built, len(files)-len(given)), nil
}

func askForTurns(v *variants.Variant, built variants.PlayStart, turns int) *Question {
	sceneOf := func(built variants.PlayStart) Scene {
		white, black := built.Ranks()
		return Scene{Variant: v, White: white, Black: black}
	}
	player, turn := engine.White, len(built.Files())
	if !built.WhiteToPlace() {
		player = engine.Black
	}
	allowed := onRank(player, built.Allowed())
	q := askToPlace(sceneOf(built), player, allowed[0], func(square engine.Square) Feedback {
		next, err := built.Place(square.File())
		switch {
		case err != nil:
			return wrong(reply.Reply{Text: clean.Sentence(err.Error()), Good: allowed, Bad: []engine.Square{square}})
		case turns == 1:
			return rankBuilt(sceneOf(next), square)
		}
		return onTo(askForTurns(v, next, turns-1), saying(fmt.Sprintf("Starts still possible: %d.", next.Remaining()), square))
	})
	q.Text = fmt.Sprintf("Turn %d: place the %s for %s.", turn+1, engine.KindOf(built.Order()[turn]), player.Title())
	q.hints = []reply.Reply{saying(built.Rule(), allowed...)}
	return q
}

// rollTask asks where each face of a die puts its piece: "die6tart 11 31" follows 1 and 1, and
// asks about 3 and 1.
func rollTask(s *setting, args []string) (*Question, error) {
	i := slices.IndexFunc(variants.Methods(), func(m *variants.Method) bool { return len(args) > 1 && strings.EqualFold(m.Name(), args[0]) })
	if i < 0 || len(args) > 3 {
		return nil, errors.New(`write the method and the faces, such as "bodlaender 23323" or "die6tart 1131"`)
	}
	dice, err := s.Variant.Dice(variants.Methods()[i])
	if err != nil {
		return nil, err
	}
	faces := args[len(args)-1]
	first, last := dice, dice
	for n, face := range strings.Join(args[1:], "") {
		if n == len(strings.Join(args[1:len(args)-1], "")) {
			first = last
		}
		before := settled(last)
		if last, err = before.Roll(int(face - '0')); err != nil {
			return nil, err
		} else if _, picks := before.Picks(int(face - '0')); !picks {
			return nil, fmt.Errorf("the %c would be rolled again, so it places nothing", face)
		}
	}
	return askForRolls(s.Variant, settled(first), faces), nil
}

// settled takes the steps that need no roll.
func settled(dice variants.Dice) variants.Dice {
	for advanced := true; advanced; {
		dice, advanced = dice.Advance()
	}
	return dice
}

func askForRolls(v *variants.Variant, dice variants.Dice, faces string) *Question {
	sceneOf := func(dice variants.Dice) Scene {
		white, black := dice.Ranks()
		return Scene{Variant: v, White: white, Black: black}
	}
	player := engine.White
	if dice.ForBlack() {
		player = engine.Black
	}
	face, step := int(faces[0]-'0'), dice.Step()
	file, _ := dice.Picks(face)
	target, candidates := engine.SquareAt(file, player.HomeRank()), onRank(player, step.Files)
	key := saying("Count the open squares from the a-file.", candidates...)
	q := askToPlace(sceneOf(dice), player, target, func(square engine.Square) Feedback {
		switch {
		case !slices.Contains(candidates, square):
			text := fmt.Sprintf("%s That leaves %s.", step.Rule, reply.List(candidates))
			return wrong(reply.Reply{Text: text, Good: candidates, Bad: []engine.Square{square}})
		case square != target:
			return wrongAt(fmt.Sprintf("That square takes %s. The choice is among %s, counted from the a-file.",
				facesFor(dice, square.File()), reply.List(candidates)), square)
		}
		next, _ := dice.Roll(face) // the faces were tried when the lesson was read
		if next = settled(next); len(faces) == 1 {
			return rankBuilt(sceneOf(next), square)
		}
		return onTo(askForRolls(v, next, faces[1:]), saying("", square))
	})
	q.Text = fmt.Sprintf("%s The die shows %d: place it.", step.Rule, face)
	q.hints = []reply.Reply{key}
	return q
}

// facesFor names the faces that pick a file: "a 3", or "1 to 3".
func facesFor(dice variants.Dice, file int) string {
	var faces []int
	for face := 1; face <= 6; face++ {
		if picked, ok := dice.Picks(face); ok && picked == file {
			faces = append(faces, face)
		}
	}
	if len(faces) == 1 {
		return fmt.Sprintf("a %d", faces[0])
	}
	return fmt.Sprintf("the faces %d to %d", faces[0], faces[len(faces)-1])
}
