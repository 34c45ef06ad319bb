package trf

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/words"
)

const (
	// maxColumns is the width of a line with two games in each of the most rounds.
	maxColumns = firstRound + 2*club.MaxRounds*roundWidth
)

var playerLine = words.Pattern(`(?m)^001[ \t]+\d`)

// Is reports whether a text looks like a report file.
func Is(text string) bool { return playerLine().MatchString(text) }

type reader struct {
	club.Event
	players []player
	// These are as the file states them, if it does.
	rounds          int
	dates           row
	colour, scoring bool
	// requests holds the 240 records, by line.
	requests []request
	notes    []error
}

type request struct {
	line, round, number int
	bye                 club.Mark
}

func atLine(n int, err error) error { return fmt.Errorf("line %d: %w", n, err) }

// Read returns the event in a file's text, whose lines end in "\n". The notes name what it holds
// that Backrank does not follow. A file that states no number of rounds has had its last.
func Read(text string) (e *club.Event, notes []error, err error) {
	r := &reader{Event: club.Event{Rules: club.Usual("Imported event")}}
	n := 0
	for line := range strings.Lines(text) {
		n++
		if err := r.record(n, strings.TrimRight(line, " \t\n")); err != nil {
			return nil, nil, atLine(n, err)
		}
	}
	if len(r.players) == 0 {
		return nil, nil, errors.New("it has no player's line, which begins with 001")
	}
	if err := r.assemble(); err != nil {
		return nil, nil, err
	}
	return &r.Event, r.notes, r.Validate()
}

func (r *reader) record(n int, line string) (err error) {
	code, rest := line[:min(len(line), 3)], line[min(len(line), 3):]
	value := strings.TrimSpace(fmt.Sprintf("%.*s", club.MaxText, club.OneLine(rest[:min(len(rest), maxColumns)])))
	unfollowed := func(what string) {
		if len(r.notes) < 5 {
			r.notes = append(r.notes, atLine(n, fmt.Errorf("Backrank does not follow %s, so its pairings or points may differ", what))) //nolint:staticcheck // a name
		}
	}
	switch code {
	case "001":
		if len(r.players) == club.MaxPlayers || len(line) > 2*maxColumns {
			return fmt.Errorf("an event has at most %d players and %d rounds", club.MaxPlayers, club.MaxRounds)
		}
		p, err := readPlayer(line)
		p.line = n
		r.players = append(r.players, p)
		return err
	case "012":
		r.Title = cmp.Or(value, r.Title)
	case "022":
		r.Place = value
	case "032":
		r.Federation = value
	case "042":
		r.Date = date(value, "2006/01/02")
	case "102":
		r.Arbiter = value
	case "122":
		if _, err := game.ParseTimeControl(value); err == nil { // other programs write it in any words
			r.Clock = value
		}
	case "132":
		r.dates = strings.Split(line[:min(len(line), maxColumns)], "")
	case "092", "192":
		if !r.readSystem(strings.ToLower(value)) {
			unfollowed(strconv.Quote(value))
		}
	case "142", "XXR":
		if r.rounds, err = strconv.Atoi(value); err != nil || r.rounds < 0 || r.rounds > 2*club.MaxRounds {
			return fmt.Errorf("the number of rounds must be from 1 to %d, not %q", club.MaxRounds, value)
		}
	case "152", "XXC":
		for word := range strings.FieldsSeq(strings.ToLower(value)) {
			if c, ok := map[string]engine.Color{"w": engine.White, "white1": engine.White, "b": engine.Black, "black1": engine.Black}[word]; ok {
				r.Initial, r.colour = c, true
			}
		}
	case "162":
		return r.readScoring(strings.ToUpper(value))
	case "240":
		return r.readRequests(n, strings.Fields(rest))
	case "250", "XXA":
		unfollowed("accelerated pairing")
	case "260", "XXP":
		unfollowed("prohibited pairings")
	case "299":
		unfollowed("special awards of points")
	case "XXS", "BBW", "BBD", "BBL", "BBZ", "BBF", "BBU":
		unfollowed("the points in " + code)
	case "XXZ":
		unfollowed("the absences in XXZ")
	case "013", "310":
		if value != "" {
			return errors.New("this is a team event, and Backrank runs only individual ones")
		}
	default:
		if playerLine().MatchString(strings.TrimSpace(line)) {
			return errors.New("a player's line must begin in the first column")
		}
	}
	return nil
}

// date returns nothing for what is not written in the format's way, since 01/02/2026 could be two days.
func date(text, layout string) string {
	day, err := time.Parse(layout, strings.NewReplacer("-", "/", ".", "/").Replace(text))
	if err != nil {
		return ""
	}
	return day.Format(time.DateOnly)
}

// readSystem reports false for a system that Backrank lacks.
func (r *reader) readSystem(name string) bool {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
	}
	switch {
	case has("robin", "berger") && has("double", "_g2"):
		r.System = club.DoubleRoundRobin
	case has("robin", "berger"):
		r.System = club.RoundRobin
	}
	return !has("dubov", "burstein", "baku", "team", "knock", "scheveningen", "dutch_2017")
}

func (r *reader) readScoring(text string) error {
	s := &r.Scoring
	s.Bye, r.scoring = -1, true
	worth := map[string]*club.Points{"W": &s.Win, "D": &s.Draw, "L": &s.Loss, "A": &s.Absence, "P": &s.Bye, "X": new(club.Points)}
	for _, found := range regexp.MustCompile(`([A-Z]) *([^ A-Z]*)`).FindAllStringSubmatch(text, -1) {
		points, err := club.ParsePoints(found[2])
		if err != nil {
			return err
		} else if worth[found[1]] == nil {
			return fmt.Errorf("%s is no kind of result", found[1])
		}
		*worth[found[1]] = points
	}
	if s.Bye < 0 {
		s.Bye = s.Win
	}
	return r.Validate()
}

func (r *reader) readRequests(line int, fields []string) error {
	wrong := errors.New("a record of byes holds F, H or Z, a round, and pairing numbers")
	if len(fields) < 2 || club.ByeNames[club.Mark(strings.ToUpper(fields[0]))] == "" {
		return wrong
	}
	round, err := strconv.Atoi(fields[1])
	if err != nil || round < 1 || round > 2*club.MaxRounds {
		return wrong
	}
	for _, field := range fields[2:] {
		number, err := strconv.Atoi(field)
		if err != nil {
			return wrong
		}
		r.requests = append(r.requests, request{line, round, number, club.Mark(strings.ToUpper(fields[0]))})
	}
	return nil
}
