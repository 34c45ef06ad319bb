package plain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/render/text"
)

const viewHelp = "Say next or nothing for the next move, and back, start, end or a move's number. " +
	"Say a move to follow or try it, line 2 to enter a variation, and leave to come out. " +
	"Also: moves, tags, pgn, play, review, done, quit.\n" + readOutHelp

func (d *dialogue) view(file replay.File, number int) error {
	if number == 0 {
		var err error
		if number, err = d.pickGame(file); number == 0 {
			return err
		}
	}
	g, warnings, err := file.Game(d.ctx, number)
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		d.refuse(warning)
	}
	parts := []string{
		replay.Players(replay.Known(g.Tags, "White"), replay.Known(g.Tags, "Black")),
		replay.Occasion(g.Tags), replay.Title(g.Variant, g.Start), replay.Ending(g),
	}
	d.say(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ". ") + ".")
	v := viewing{d, file, number, g, replay.NewCursor(g)}
	if g.Start.Variant() == nil {
		d.say(v.cursor.Remarks() + "\n" + text.Ranks(g.PlayStart.Ranks()))
		return nil
	}
	v.describe()
	for prompt := "Say next, or help."; ; prompt = "" {
		line, ok := d.ask(prompt)
		if !ok || strings.EqualFold(line, "done") || strings.EqualFold(line, "menu") {
			return nil
		}
		if err := v.answer(line); err != nil {
			d.refuse(err)
		}
	}
}

// A viewing is a game being stepped through.
type viewing struct {
	*dialogue
	file   replay.File
	number int
	game   *pgn.Game
	cursor *replay.Cursor
}

func (v viewing) answer(line string) error {
	switch strings.ToLower(line) {
	case "help", "?":
		v.say(viewHelp)
	case "moves":
		v.say(text.Wrap("Moves: " + text.Line(v.game.Start, v.game.Main.Moves())))
	case "tags":
		for _, tag := range v.game.Tags {
			v.say(tag.Name + ": " + tag.Value)
		}
	case "pgn":
		exported, err := replay.Export(v.game)
		v.say(strings.TrimSpace(exported))
		return err
	case "play":
		return v.visit(route.NewGame{Position: v.cursor.Position()})
	case "review":
		return v.visit(v.file.Review(v.game, v.number))
	default:
		if v.readOut(line, v.game.Start, v.cursor.Moves()) {
			return nil
		}
		if err := v.step(line); err != nil {
			return err
		}
		v.describe()
	}
	return nil
}

func (v viewing) visit(to route.Route) error {
	err := v.open(to)
	if err == nil && !v.ended {
		v.say("Back in the replay.")
	}
	return err
}

func (v viewing) step(line string) error {
	c, word := v.cursor, strings.ToLower(line)
	if choice, ok := strings.CutPrefix(word, "line"); ok {
		n, _ := strconv.Atoi(strings.TrimSpace(choice))
		if n < 1 || n > len(c.Choices()) {
			return fmt.Errorf("there is no line %s here", strings.TrimSpace(choice))
		}
		c.Follow(n - 1)
		return nil
	}
	switch word {
	case "", "next", "n":
		c.Follow(0)
	case "back", "previous":
		c.Show(c.Shown() - 1)
	case "start", "first":
		c.Show(0)
	case "end", "last":
		c.Show(c.Len())
	case "leave":
		c.Leave()
	default:
		if c.GoTo(word) {
			return nil
		}
		m, err := c.Position().ParseMove(line)
		if err == nil && !c.Try(m) {
			v.say("That move is your own. Say leave to take it back.")
		}
		return err
	}
	return nil
}

// describe says the last move, what is written about it, and the ways on.
func (v viewing) describe() {
	c := v.cursor
	if c.Shown() == 0 {
		v.say("The start. " + c.Position().Turn().Title() + " moves first.")
	} else {
		ply, before := c.Ply(c.Shown() - 1)
		where := ""
		if c.InVariation() {
			where = "Variation: "
		}
		v.say(where + text.Numbered(before, ply.Move) + replay.Marks(ply) + ", " + text.Spoken(before, ply.Move) + ".")
	}
	if remarks := c.Remarks(); remarks != "" {
		v.say(text.Wrap(remarks))
	}
	switch choices := c.Choices(); {
	case len(choices) > 1:
		for i, choice := range choices {
			v.say(fmt.Sprintf("Line %d: %s", i+1, replay.Preview(c.Position(), choice)))
		}
	case len(choices) == 0 && c.InVariation():
		v.say("The variation ends here.")
	case len(choices) == 0:
		v.say("The game ends here. " + replay.Ending(v.game) + ".")
	}
}
