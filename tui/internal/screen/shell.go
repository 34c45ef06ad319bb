package screen

import (
	"cmp"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/session"
)

// A Shell holds one screen and its session. A screen embeds its shell.
type Shell struct {
	*Env
	Session session.Session
	Notice  Notice
	// AnsweredAt is when a letter last settled a choice.
	AnsweredAt time.Time

	// answered is set once the input in hand has had a reply.
	answered bool
	screen   Display
	asking   *asking
	menu     *CommandList
	zones    zones

	// cmds and requests are what has fallen due, for Bubble Tea and for the router.
	cmds     []tea.Cmd
	requests []session.Reply
	// alarm is when the tick that counts will come, and waitingSince when the session began to await a task.
	alarm, waitingSince time.Time
}

// NewShell builds the screen for a session.
func NewShell[S session.Session](env *Env, s S, build func(*Shell, S) Display) *Shell {
	sh := &Shell{Env: env, Session: s}
	sh.screen = build(sh, s)
	return sh
}

// Screen returns what the shell holds.
func (sh *Shell) Screen() Display { return sh.screen }

// Do carries out a line, as if it had been typed.
func (sh *Shell) Do(line string) {
	sh.Answer(session.Do(sh.Session, line))
}

// Run carries out a command.
func (sh *Shell) Run(c session.Command) {
	sh.Answer(session.Run(sh.Session, c, ""))
}

// Answer tells the reply to something that the player did, in place of the notice before it.
func (sh *Shell) Answer(reply session.Reply) {
	sh.Notice, sh.answered = Notice{}, true
	sh.Tell(reply)
}

// Tell shows a reply, and passes on to the router what only that can do.
func (sh *Shell) Tell(reply session.Reply) {
	reply = reply.In(sh.Theme.Settings.PieceLetters())
	if notice := NoticeOf(reply); notice.Text != "" {
		sh.Notice = notice
	}
	if reply.Copy != "" {
		sh.Later(tea.SetClipboard(reply.Copy))
	}
	sh.requests = append(sh.requests, reply)
	if listener, ok := sh.screen.(Listener); ok {
		listener.Told(reply)
	}
}

// Later has Bubble Tea run a command.
func (sh *Shell) Later(cmd tea.Cmd) { sh.cmds = append(sh.cmds, cmd) }

// Request hands over the first reply that the router has not seen.
func (sh *Shell) Request() (reply session.Reply, ok bool) {
	if ok = len(sh.requests) > 0; ok {
		reply, sh.requests = sh.requests[0], sh.requests[1:]
	}
	return reply, ok
}

// Close ends the session, and returns the commands that await its last writes.
func (sh *Shell) Close() tea.Cmd {
	sh.Session.Close()
	return sh.tasks()
}

func (sh *Shell) tasks() tea.Cmd {
	cmds := sh.cmds
	sh.cmds = nil
	for _, task := range sh.Session.Tasks() {
		cmds = append(cmds, func() tea.Msg { return ResultMsg{sh, task()} })
	}
	return tea.Batch(cmds...)
}

// A ResultMsg is the end of one of a shell's tasks.
type ResultMsg struct {
	To     *Shell
	Result session.Result
}

// A TickMsg says that time has passed.
type TickMsg struct {
	to  *Shell
	due time.Time
}

// Update takes any message.
func (sh *Shell) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg:
		sh.tick()
		sh.input(msg)
	case ResultMsg:
		if reply, fresh := msg.Result(); fresh {
			sh.Tell(reply)
		}
	case TickMsg:
		if msg.to == sh && msg.due.Equal(sh.alarm) {
			sh.alarm = time.Time{}
			sh.tick()
		}
	default:
		sh.screen.Handle(msg)
	}
}

func (sh *Shell) tick() {
	sh.Session.Tick()
	if listener, ok := sh.screen.(Listener); ok {
		listener.Told(session.Reply{})
	}
}

// input gives a key, a click or a paste to the first that wants it.
func (sh *Shell) input(msg tea.Msg) {
	if mouse, ok := msg.(tea.MouseMsg); ok && Wheel(msg) == 0 {
		if msg = sh.aim(mouse); msg == nil {
			return
		}
	}
	press, pressed := msg.(tea.KeyPressMsg)
	sh.answered = false
	switch {
	case sh.question() != nil:
		sh.answer(msg)
	case sh.menu != nil && sh.useMenu(msg):
	case Pressed(msg, KeyCommands):
		sh.OpenMenu()
	case sh.screen.Handle(msg):
	case pressed:
		sh.Press(press.String())
	}
	// News of the last thing done stays while the next is typed. Plain words stay until there are others.
	if (pressed || Clicked(msg)) && !sh.answered && sh.Notice.Tone != session.Neutral && !sh.HasText() {
		sh.Notice = Notice{}
	}
}

// Press runs the command that has a key, and reports whether there is one.
func (sh *Shell) Press(name string) bool {
	keyed := slices.DeleteFunc(sh.Session.Commands(), func(c session.Command) bool { return !slices.Contains(c.Keys, name) })
	if keyed = session.Usable(keyed); len(keyed) == 0 {
		return false
	}
	sh.menu = nil
	sh.Run(keyed[0])
	return true
}

// HasText reports whether "?" would be part of something that is being typed.
func (sh *Shell) HasText() bool {
	if a := sh.question(); a != nil {
		return a.line != nil
	}
	typist, ok := sh.screen.(Typist)
	return ok && typist.Typing()
}

// patience is how long a task is awaited before the player is told, and may cancel it.
const patience = 250 * time.Millisecond

// Stalled reports whether the player has been kept waiting.
func (sh *Shell) Stalled() bool {
	return sh.Session.Core().Awaited() != "" && time.Since(sh.waitingSince) >= patience
}

// Due returns the commands that start the session's tasks, and that wake the shell when time matters.
func (sh *Shell) Due() tea.Cmd {
	cmds := []tea.Cmd{sh.tasks()}
	waits := []time.Duration{sh.Session.Alarm()}
	if clock, ok := sh.screen.(Clock); ok {
		waits = append(waits, clock.NextFrame())
	}
	if sh.Session.Core().Awaited() == "" {
		sh.waitingSince = time.Time{}
	} else {
		sh.waitingSince = cmp.Or(sh.waitingSince, time.Now())
		waits = append(waits, patience-time.Since(sh.waitingSince))
	}
	if waits = slices.DeleteFunc(waits, func(wait time.Duration) bool { return wait <= 0 }); len(waits) > 0 {
		cmds = append(cmds, sh.wake(min(slices.Min(waits), longestSleep)))
	}
	return tea.Batch(cmds...)
}

// longestSleep keeps a far alarm from leaving a goroutine behind for as long.
const longestSleep = time.Second

// wake asks for a tick, unless one will come in time.
func (sh *Shell) wake(wait time.Duration) tea.Cmd {
	due := sh.Session.Core().Now().Add(wait)
	if !sh.alarm.IsZero() && sh.alarm.Before(due.Add(5*time.Millisecond)) {
		return nil
	}
	sh.alarm = due
	return tea.Tick(wait, func(time.Time) tea.Msg { return TickMsg{sh, due} })
}
