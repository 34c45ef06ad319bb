package session

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"
)

// A Session is one thing that a person does. It embeds a [Base], which supplies all but Commands.
type Session interface {
	// Commands returns the whole table, with those that cannot be used now.
	Commands() []Command
	// Read takes a line that names no command, such as a move.
	Read(line string) Reply
	// Arrive is called when the session is first shown, and each time that the player comes back to it.
	Arrive() Reply
	// Alarm says how soon Tick must be called if the player does nothing, or is 0 for never.
	Alarm() time.Duration
	Tick()
	// Tasks hands over the slow work that has fallen due. Call it after anything has been done.
	Tasks() []Task
	// Close cancels the tasks, and hands whatever is still to be saved to the host.
	Close()

	Core() *Base
}

// A Base is what every session has: its host, its tasks, and the question that it has asked.
type Base struct {
	Host
	// Turned is set while the player wants the board the other way up from how it comes.
	Turned bool

	question *Question
	// answering is the question for a text whose answer is being acted on.
	answering *Question
	jobs      map[Job]context.CancelFunc
	queued    []Task
	awaited   string
}

// Core implements Session.
func (b *Base) Core() *Base { return b }

// Read implements Session.
func (*Base) Read(string) Reply { return Refuse("that is not a word here; say help for the list") }

// Arrive implements Session.
func (*Base) Arrive() Reply { return Reply{} }

// Alarm implements Session.
func (*Base) Alarm() time.Duration { return 0 }

// Tick implements Session.
func (*Base) Tick() {}

// Close implements Session.
func (b *Base) Close() { b.Cancel(slices.Collect(maps.Keys(b.jobs))...) }

// Do carries out a line: the answer to the open question, a command, or whatever the session reads.
func Do(s Session, line string) Reply {
	line = strings.TrimSpace(line)
	if s.Core().question != nil {
		return answer(s, line)
	}
	s.Tick()
	if c, args, found := Find(s.Commands(), line); found {
		return Run(s, c, args)
	} else if line == "" {
		return Reply{}
	}
	return s.Read(line)
}

// Run carries out one of the session's commands. One that needs an argument and has none asks for it.
// The command is looked up afresh, since tasks go on while a menu or a question stands open.
func Run(s Session, c Command, args string) Reply {
	b := s.Core()
	if c = latest(s, c); !c.Usable() {
		return Refuse(c.refusal)
	}
	if b.Observe != nil {
		b.Observe(s, c)
	}
	if args != "" || c.asks.Text == "" {
		return c.Do(args)
	}
	return b.Ask(c.asks, func(answer string) Reply {
		if c = latest(s, c); !c.Usable() {
			return Refuse(c.refusal)
		}
		return c.Do(answer)
	})
}

func latest(s Session, c Command) Command {
	if now, _, found := Find(s.Commands(), c.Name); found && now.Name == c.Name {
		return now
	}
	return c
}
