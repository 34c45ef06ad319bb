package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/backrank/backrank/internal/app"
	"github.com/backrank/backrank/internal/app/menu"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
)

// A voice reads one session aloud. Any of its parts may be left out.
type voice struct {
	// intro is said once.
	intro string
	// heading is state that is said even while the session is at work, so that it comes before what the work brings.
	heading func() []string
	// state returns paragraphs. Each is said when it first appears, as a screen would draw it.
	state func() []string
	// prompt is said before every line.
	prompt func() string
	// onward returns a line to say for the player, where a screen would only wait for Enter.
	onward func() string
	// heard is told of each line before it is carried out.
	heard func(line string)
	// readouts are the commands that stand in for looking at the screen. What they tell is their Text.
	readouts func() []session.Command
	// reading is told of a read-out that is asked for, and reports whether it may be given.
	reading func(name string) bool
	// again is told that all is to be said afresh.
	again func()
	// sketch reads a board that is not yet a position.
	sketch func() string
	// reads says what the session takes besides commands.
	reads string
}

// A conversation is the dialogue of one session.
type conversation struct {
	*dialogue
	s     session.Session
	voice voice
	// headed and said hold the paragraphs of the last heading and state, and asked the last question.
	headed, said []string
	asked        *session.Question
	// next is a session that has been opened over this one or, if this one is over, in its place.
	next session.Session
	over bool
}

// converse returns when the player has left a session, and any that took its place.
func (d *dialogue) converse(s session.Session) {
	for s != nil {
		s = d.visit(s)
	}
}

func (d *dialogue) visit(s session.Session) (replacement session.Session) {
	c := &conversation{dialogue: d, s: s, voice: voiceFor(d, s)}
	c.say(c.voice.intro)
	c.tell(s.Arrive())
	for c.work(); !c.done(); c.work() {
		if c.next == nil {
			c.listen()
			continue
		}
		d.converse(c.next)
		if _, isMenu := s.(*menu.Session); isMenu {
			d.toMenu = false
		}
		c.next, c.said = nil, nil
		if !c.done() {
			c.tell(s.Arrive())
		}
	}
	s.Close()
	for _, task := range s.Tasks() {
		if reply, fresh := task()(); fresh {
			c.speak(reply)
		}
	}
	return c.next
}

func (c *conversation) done() bool { return c.over || c.ended || c.toMenu }

// work lets every task finish, since a line that is waiting was typed for after them.
func (c *conversation) work() {
	results := make(chan session.Result)
	for running := 0; ; {
		if !c.done() {
			c.headed = c.sayNew(c.headed, call(c.voice.heading))
		}
		for _, task := range c.tasks() {
			running++
			go func() { results <- task() }()
		}
		if running == 0 {
			return
		}
		lines, stop := c.lines, c.ctx.Done()
		if c.waiting != nil || c.hungUp || c.done() {
			lines = nil
		}
		if c.done() {
			stop = nil
			c.s.Core().Close() // only cancels: what is left is a write, or about to end
		}
		select {
		case <-stop:
			c.ended = true
		case line, open := <-lines:
			c.overhear(line, open)
		case result := <-results:
			running--
			if reply, fresh := result(); fresh {
				c.tell(reply)
			}
		}
	}
}

func (c *conversation) tasks() []session.Task {
	if c.done() {
		return nil
	}
	return c.s.Tasks()
}

// overhear keeps a line for later, unless it is one that interrupts.
func (c *conversation) overhear(line string, open bool) {
	switch command, _, found := session.Find(c.s.Commands(), line); {
	case !open:
		c.hungUp = true
	case found && command.Interrupts && command.Usable():
		c.tell(session.Do(c.s, line))
	default:
		c.waiting = &line
	}
}

func (c *conversation) listen() {
	q := c.s.Core().Question()
	if q == nil {
		c.said = c.sayNew(c.said, call(c.voice.state))
		if line := call(c.voice.onward); line != "" {
			c.tell(session.Do(c.s, line))
			return
		}
	}
	var alarm <-chan time.Time
	if wait := c.s.Alarm(); wait > 0 {
		alarm = time.After(wait)
	}
	switch line, answered := c.ask(c.host.Letters().Show(c.promptFor(q)), alarm); {
	case !answered:
		c.s.Tick()
	case q != nil:
		c.asked = nil
		c.tell(session.Do(c.s, line))
	default:
		c.hear(line)
	}
}

func call[T any](part func() T) (value T) {
	if part != nil {
		value = part()
	}
	return value
}

// sayNew says the paragraphs that were not there before, and returns them all.
func (d *dialogue) sayNew(before, now []string) []string {
	for _, paragraph := range now {
		if !slices.Contains(before, paragraph) {
			d.say(paragraph)
		}
	}
	return now
}

func (c *conversation) promptFor(q *session.Question) string {
	switch q {
	case nil:
		return call(c.voice.prompt)
	case c.asked:
		return "" // only an alarm has rung
	}
	c.asked = q
	if q.YesNo {
		return q.Text + " (yes or no)"
	}
	return numbered(q.Choices) + q.Text
}

func numbered(items []string) string {
	var list strings.Builder
	for i, item := range items {
		fmt.Fprintf(&list, "%d. %s\n", i+1, item)
	}
	return list.String()
}

// hear carries out a shorthand, a command, a read-out, or whatever else the session reads.
func (c *conversation) hear(line string) {
	c.s.Tick()
	if c.voice.heard != nil {
		c.voice.heard(line)
	}
	table := c.s.Commands()
	for _, command := range append(session.Usable(table), c.readouts()...) {
		if slices.Contains(command.Shorthands, strings.ToLower(line)) {
			c.tell(session.Run(c.s, command, ""))
			return
		}
	}
	command, _, isCommand := session.Find(table, line)
	if readout, args, found := session.Find(c.readouts(), line); found && (!isCommand || !command.Usable()) &&
		(c.voice.reading == nil || c.voice.reading(readout.Name)) {
		c.tell(readout.Do(args))
		return
	}
	c.tell(session.Do(c.s, line))
}

func (c *conversation) readouts() []session.Command {
	again := session.Fixed("repeat", "hear again where things stand", session.Reply{Show: session.ShowAgain})
	return append(session.Usable(slices.Concat(call(c.voice.readouts), boardReadouts(c.board(), c.voice.sketch))), again)
}

func (c *conversation) board() session.Board {
	if s, ok := c.s.(interface{ Board() session.Board }); ok {
		return s.Board()
	}
	return session.Board{}
}

// speak says all that a reply has to say.
func (d *dialogue) speak(reply session.Reply) {
	reply = reply.In(d.host.Letters())
	d.say(reply.Aloud)
	d.say(cmp.Or(reply.Copy, reply.Text))
	if reply.Err != nil {
		d.refuse(reply.Err)
	}
}

// tell speaks a reply, and does what it asks.
func (c *conversation) tell(reply session.Reply) {
	if reply.Close && c.s == c.first {
		c.failure, reply.Err = reply.Err, nil
	}
	c.speak(reply)
	if reply.Settings != nil {
		c.host.Settings = *reply.Settings
	}
	if at := c.board().At; reply.Guide != nil && at != nil {
		c.say(castlings(at, reply.Guide.Color))
	} else if reply.Guide != nil {
		c.say(call(c.voice.sketch))
	}
	switch reply.Show {
	case session.ShowHelp:
		c.help()
	case session.ShowAgain:
		c.headed, c.said = nil, nil
		if c.voice.again != nil {
			c.voice.again()
		}
	}
	switch {
	case route.IsMenu(reply.Go):
		c.toMenu = true
	case reply.Go != nil:
		app.Follow(c.host, c.s, reply)
	case reply.Open != nil:
		c.next, c.over = reply.Open, reply.Close
	case reply.Close:
		c.over = true
	}
}

func (c *conversation) help() {
	c.say(c.voice.reads)
	for _, command := range slices.Concat(session.Usable(c.s.Commands()), c.readouts()) {
		does := command.Does
		for _, short := range command.Shorthands[:min(len(command.Shorthands), 1)] {
			does += "; or just " + cmp.Or(short, "an empty line")
		}
		if !strings.HasSuffix(does, "?") {
			does += "."
		}
		c.say(command.Form() + ": " + does)
	}
	c.say("quit: end the program.")
}
