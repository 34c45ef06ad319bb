package plain

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/coach"
	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/lessons/review"
)

const reviewHelp = "Say next or nothing for the next error, and previous for the one before. " +
	"Say forward, back or a move's number for any move. Say try to look for a better move yourself. " +
	"Also: errors, summary, story, lesson 2, export FILE, done, quit.\n" + readOutHelp

// A reviewing is a review being read out.
type reviewing struct {
	*dialogue
	session coach.Session
	// shown is how many of the game's moves are on the board.
	shown int
}

func (d *dialogue) review(to route.Review) (err error) {
	if to.Game == 0 && to.Start.Variant() == nil {
		if to.Game, err = d.pickGame(replay.File{Name: to.File}); to.Game == 0 {
			return err
		}
	}
	session, err := coach.Open(d.ctx, d.store, to)
	if err != nil {
		return err
	}
	d.say(fmt.Sprintf("Review of %s. %s.", replay.Players(session.Name(engine.White), session.Name(engine.Black)), text.Title(session.Game.Start)))
	v := &reviewing{dialogue: d, session: session}
	if err := v.analyse(); err != nil {
		return err
	}
	v.summary()
	for prompt := "Say next, try, story, or help."; ; prompt = "" {
		line, ok := d.ask(prompt)
		if !ok || strings.EqualFold(line, "done") || strings.EqualFold(line, "menu") {
			return nil
		}
		if err := v.answer(line); err != nil {
			d.refuse(err)
		}
	}
}

// analyse says when each quarter of the work is done. It fails only if nothing at all was judged.
func (v *reviewing) analyse() (err error) {
	quarters := 0
	v.session, err = v.session.Analyse(v.ctx, func(r *review.Review) {
		if done := int(4 * r.Progress()); done > quarters && done < 4 {
			quarters = done
			v.say(fmt.Sprintf("%d%% analysed.", 25*done))
		}
	})
	for _, warning := range v.session.Warnings {
		v.refuse(warning)
	}
	if err != nil && v.session.Review.Judged() == 0 && v.ctx.Err() == nil {
		return err
	} else if err != nil {
		v.refuse(v.session.Stopped(err))
	}
	return nil
}

func (v *reviewing) summary() {
	r := v.session.Review
	for c := range engine.Color(2) {
		if accuracy, known := r.Accuracy(c); known {
			line := fmt.Sprintf("%s: accuracy %.0f%%", c.Title(), accuracy)
			for _, verdict := range review.Errors {
				line += fmt.Sprintf(", %s %d", verdict.Plural(), r.Count(c, verdict))
			}
			v.say(line + ".")
		}
	}
}

func (v *reviewing) answer(line string) error {
	r := v.session.Review
	word, rest, _ := strings.Cut(line, " ")
	switch strings.ToLower(word) {
	case "help", "?":
		v.say(reviewHelp)
	case "", "next", "n":
		return v.jump(1, "later")
	case "previous":
		return v.jump(-1, "earlier")
	case "forward":
		v.show(min(v.shown+1, len(r.Moves)))
	case "back":
		v.show(max(v.shown-1, 0))
	case "summary":
		v.summary()
	case "errors":
		v.listErrors()
	case "story":
		v.story()
	case "lesson":
		return v.lesson(strings.TrimSpace(rest))
	case "try":
		return v.tryAgain()
	case "export":
		return v.export(strings.TrimSpace(rest))
	default:
		if cursor := replay.NewCursor(v.session.Game); cursor.GoTo(line) {
			v.show(cursor.Shown())
		} else if !v.readOut(line, v.session.Game.Start, r.Played(v.shown)) {
			return errors.New("that is not a word here; say help for the list")
		}
	}
	return nil
}

func (v *reviewing) jump(step int, which string) error {
	ply, found := v.session.Review.NextError(v.shown-1, step, engine.White, engine.Black)
	if !found {
		return fmt.Errorf("there is no %s error", which)
	}
	v.show(ply + 1)
	return nil
}

func (v *reviewing) show(plies int) {
	if v.shown = plies; plies == 0 {
		v.say("The start of the game.")
		return
	}
	r := v.session.Review
	m := r.Moves[plies-1]
	v.say(text.Numbered(m.Before, m.Played) + ": " + text.Spoken(m.Before, m.Played) + ".")
	switch {
	case !m.Judged:
		v.say("It is not judged.")
		return
	case m.Verdict != review.OK:
		v.say(m.Comment())
	}
	if v.say(coach.Chances(r, plies-1) + "."); m.WasBest() {
		v.say("It is the best move.")
	} else if len(m.Best) > 0 {
		v.say("Best line: " + text.Line(m.Before, m.Best))
	}
	if m.Verdict != review.OK && len(m.Reply) > 0 {
		v.say("Refutation: " + text.Line(m.After(), m.Reply))
	}
}

func (v *reviewing) listErrors() {
	var errs []string
	for _, m := range v.session.Review.Moves {
		if m.Verdict != review.OK {
			errs = append(errs, text.Numbered(m.Before, m.Played)+", "+m.Verdict.Phrase()+".")
		}
	}
	v.say(cmp.Or(strings.Join(errs, "\n"), "The engine finds no error."))
}

func (v *reviewing) export(name string) error {
	if name == "" {
		return errors.New("name a file, as in: export review.pgn")
	}
	done, err := v.session.Export(name)
	if err == nil {
		v.say(done)
	}
	return err
}
