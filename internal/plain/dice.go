package plain

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/app/throw"
	"github.com/backrank/backrank/internal/render/text"
)

func (d *dialogue) rollDice(r route.Dice) error {
	t, r, err := throw.New(r)
	if err != nil {
		return err
	}
	d.say(r.Method.Title() + ". " + r.Method.Summary() +
		"\nSay the face that your die shows, roll to have it rolled for you, all to have the rest rolled, undo or back.")
	for !t.Done() {
		line, ok := d.ask(nextRoll(t))
		switch word := strings.ToLower(line); {
		case !ok || word == "back":
			return nil
		case word == "undo":
			t = t.Undo()
		case word == "" || word == "roll" || word == "all":
			for more := true; more; more = word == "all" && !t.Done() {
				t = d.rollFaces(t, fmt.Sprint(throw.RandomFace(d.random)))
			}
		default:
			t = d.rollFaces(t, word)
		}
	}
	start, _ := t.Start()
	d.say("The rolls " + t.Rolls() + " give " + text.Card(start))
	return d.open(r.Then(start))
}

func nextRoll(t throw.Throw) string {
	choices, again := t.Choices()
	var picks []string
	for _, choice := range choices {
		picks = append(picks, choice.Faces+" for "+choice.Square.String())
	}
	if again != "" {
		picks = append(picks, again+" to roll again")
	}
	return t.Step().Rule + " Roll " + strings.ReplaceAll(strings.Join(picks, ", "), "-", " to ") + "."
}

// rollFaces uses all the faces on a line, or none if one is refused.
func (d *dialogue) rollFaces(t throw.Throw, line string) throw.Throw {
	next, results := t, ""
	for _, face := range strings.NewReplacer(" ", "", ",", "").Replace(line) {
		err := fmt.Errorf("say a face from 1 to 6, roll, all, undo or back, not %q", line)
		if face >= '0' && face <= '9' {
			next, err = next.Roll(int(face - '0'))
		}
		if err != nil {
			d.refuse(err)
			return t
		}
		results += strings.Join(append([]string{next.Result()}, next.Unrolled()...), " ") + "\n"
	}
	d.say(results)
	return next
}
