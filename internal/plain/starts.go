package plain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

func (d *dialogue) browseStarts(r route.Starts) error {
	start := cmp.Or(r.Variant, variants.Chess960).Default()
	d.say(variantRules(start.Variant) + text.Card(start))
	for {
		line, ok := d.ask("Say a number or letters, next, previous, random, variant, board, play, edit or back.")
		var next variants.Start
		var err error
		switch v, word := start.Variant, strings.ToLower(line); {
		case !ok || word == "back":
			return nil
		case word == "play":
			return d.open(route.NewGame{Position: engine.NewPosition(start)})
		case word == "edit":
			return d.open(route.Editor{Position: engine.NewPosition(start)})
		case word == "" || d.readOut(line, engine.NewPosition(start), nil):
			continue
		case word == "next":
			next, err = v.Start(start.Number + 1)
		case word == "previous":
			next, err = v.Start(start.Number - 1)
		case word == "random":
			next = v.Random(d.random)
		case word == "variant":
			next = d.otherVariant(start)
		default:
			next, err = v.Parse(line)
		}
		if err != nil {
			d.refuse(err)
			continue
		}
		start = next
		d.say(text.Card(start))
	}
}

func variantRules(v *variants.Variant) string {
	return fmt.Sprintf("%s. %s Starts: %s.\n", v.Title(), v.Summary(), words.Thousands(v.Count()))
}

// otherVariant returns the default start of a variant that the player chooses, or else the start given.
func (d *dialogue) otherVariant(start variants.Start) variants.Start {
	var titles []string
	for _, v := range variants.All() {
		titles = append(titles, v.Title())
	}
	index, ok := d.choose("Which variant?", titles)
	if !ok {
		return start
	}
	d.say(variantRules(variants.All()[index]))
	return variants.All()[index].Default()
}

func (d *dialogue) readOdds() error {
	var titles []string
	for _, method := range variants.Methods() {
		titles = append(titles, method.Title())
	}
	for {
		index, ok := d.choose("The odds of which method? Or say back.", titles)
		if !ok {
			return nil
		}
		method := variants.Methods()[index]
		d.say(method.Summary() + "\n" + text.Odds(method.Odds()))
	}
}
