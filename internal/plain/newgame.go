package plain

import (
	"cmp"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/variants"
)

// An interview asks what the new-game form asks. Its choices can always be played.
type interview struct {
	*dialogue
	choices store.Choices
}

func (d *dialogue) newGame(r route.NewGame) error {
	last, err := d.store.LastChoices()
	if err != nil {
		d.refuse(err)
	}
	in := interview{d, last}
	if v := r.Position.Variant(); v != nil {
		in.choices.Variant, in.choices.Method, in.choices.Start = v.Name(), play.ByFEN, r.Position.FEN()
	} else if !in.askForStart() {
		return nil
	}
	for c := range engine.Color(2) {
		in.askFor("Who plays "+c.Title()+": human, computer:1 to computer:10, or uci: and a path?", &in.choices.Who[c])
		if strings.EqualFold(in.choices.Who[c], "human") {
			in.askFor(c.Title()+"'s name?", &in.choices.Names[c])
		}
	}
	in.askFor("Which clock: none, or minutes and seconds such as 5+3?", &in.choices.Clocks[engine.White])
	if in.choices.Clocks[engine.Black] = ""; d.ended {
		return nil
	}

	setup, err := play.SetupOf(in.choices)
	if err != nil {
		return err
	}
	to, err := route.ToGame(setup, in.choices.Method, false, d.random)
	if err = cmp.Or(err, setup.CheckEngines(d.ctx)); err != nil {
		return err
	}
	if r.Position.Variant() == nil {
		_ = d.store.SaveChoices(in.choices) // the game warns if the disk is at fault
	}
	return d.open(to)
}

// askFor asks until the answer can be played. An empty line keeps the last game's.
func (in *interview) askFor(question string, answer *string) {
	kept := *answer
	if kept != "" {
		question += " An empty line keeps " + kept + "."
	}
	for line, ok := in.ask(question); ok; line, ok = in.ask(question) {
		*answer = cmp.Or(line, kept)
		_, err := play.SetupOf(in.choices)
		if err == nil {
			return
		}
		in.refuse(err)
	}
}

func (in *interview) askForStart() bool {
	var titles []string
	for _, v := range variants.All() {
		titles = append(titles, v.Title())
	}
	chosen, ok := in.choose("Which variant?", titles)
	if !ok {
		return false
	}
	v := variants.All()[chosen]
	in.say(v.Summary())

	methods, titles := play.Methods(v), nil
	for _, method := range methods {
		titles = append(titles, method.Title+". "+method.About)
	}
	if chosen, ok = in.choose("Which start?", titles); !ok {
		return false
	}
	in.choices.Variant, in.choices.Method, in.choices.Start = v.Name(), methods[chosen].Name, ""
	if asks := methods[chosen].Asks; asks != "" {
		in.askFor(asks+"?", &in.choices.Start)
	}
	return true
}
