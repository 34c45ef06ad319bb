package course

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

// askToPlace asks for an empty square of a player's home rank.
func askToPlace(scene quiz.Scene, c engine.Color, solution engine.Square, weigh func(engine.Square) outcome) *question {
	rank := [...]string{scene.White, scene.Black}[c]
	return &question{
		Wants: quiz.Square, Scene: scene, placing: c, solution: solution.String(),
		weigh: func(a answer) outcome {
			switch {
			case a.square.Rank() != c.HomeRank():
				return outcome{Feedback: quiz.NoAnswer(fmt.Errorf("this piece goes on %s's home rank, rank %d", c.Title(), c.HomeRank()+1))}
			case rank[a.square.File()] != '.':
				return wrongAt(fmt.Sprintf("The %s already stands on %s.", engine.KindOf(rank[a.square.File()]), a.square), a.square)
			}
			return weigh(a.square)
		},
	}
}

// rankBuilt ends a step that places pieces, and names the start if the rank is full.
func rankBuilt(scene quiz.Scene, last engine.Square) outcome {
	if start, err := scene.Variant.ParseRank(scene.White); err == nil && start.Black == scene.Black {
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
func playStartTask(s *setting, args []string) (*question, error) {
	built, err := s.Variant.PlayStart()
	if err != nil {
		return nil, err
	}
	files := strings.ToLower(strings.Join(args, ""))
	given := strings.TrimRight(files, "?")
	if given == files || strings.Contains(given, "?") || len(files) > len(built.Order()) {
		return nil, fmt.Errorf(`write the files chosen so far and then a "?" for each turn to take, %d turns at most`, len(built.Order()))
	}
	if built, err = built.Follow(given); err != nil {
		return nil, err
	}
	return askForTurns(s.Variant, built, len(files)-len(given)), nil
}

func askForTurns(v *variants.Variant, built variants.PlayStart, turns int) *question {
	sceneOf := func(built variants.PlayStart) quiz.Scene {
		white, black := built.Ranks()
		return quiz.Scene{Variant: v, White: white, Black: black}
	}
	player, turn := engine.White, len(built.Files())
	if !built.WhiteToPlace() {
		player = engine.Black
	}
	allowed := onRank(player, built.Allowed())
	q := askToPlace(sceneOf(built), player, allowed[0], func(square engine.Square) outcome {
		next, err := built.Place(square.File())
		switch {
		case err != nil:
			return wrong(quiz.Remark{Text: words.Sentence(err.Error()), Good: allowed, Bad: []engine.Square{square}})
		case turns == 1:
			return rankBuilt(sceneOf(next), square)
		}
		return onTo(askForTurns(v, next, turns-1), saying(fmt.Sprintf("Starts still possible: %d.", next.Remaining()), square))
	})
	q.Text = fmt.Sprintf("Turn %d: place the %s for %s.", turn+1, engine.KindOf(built.Order()[turn]), player.Title())
	q.hints = []quiz.Remark{saying("The rank must still be able to become a legal start."), saying(built.Rule(), allowed...)}
	return q
}
