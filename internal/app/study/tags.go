package study

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/words"
)

var (
	// usualTags are offered even if the game lacks them.
	usualTags = []string{"White", "Black", "Result", "Event", "Site", "Date", "Round", "WhiteElo", "BlackElo", "Annotator"}
	// knownTags are spelt as other programs expect, however they are typed.
	knownTags = append([]string{"ECO", "Opening", "TimeControl", "Termination", "WhiteTitle", "BlackTitle", "WhiteTeam", "BlackTeam", "Board"}, usualTags...)

	tagName = words.Pattern(`^[A-Za-z][A-Za-z0-9_]{0,63}$`)
	// derivedTag matches those that are written from the start, or that Backrank keeps true itself.
	derivedTag = words.Pattern(`(?i)^(FEN|SetUp|Variant|Placements|PlyCount|Backrank.*)$`)
	writtenDay = words.Pattern(`^(\d{4}|\?{4})(?:[-./](\d\d?|\?\?)(?:[-./](\d\d?|\?\?))?)?$`)
)

// tag sets a tag from its name and its value, and asks for whichever it is not given.
func (s *Session) tag(line string) session.Reply {
	if line == "" {
		return s.chooseTag()
	}
	name, value, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(line, "["), "\"]"), " ")
	name = strings.TrimRight(name, ":=")
	for _, known := range slices.Concat(knownTags, s.tagNames()) {
		if strings.EqualFold(name, known) {
			name = known
		}
	}
	switch value = strings.TrimSpace(value); {
	case !tagName().MatchString(name):
		return session.Refuse(fmt.Sprintf("%.20q cannot name a tag, which takes plain letters, digits and _", name))
	case derivedTag().MatchString(name):
		return session.Refuse("the tag " + name + " is written for you; say setup or variant to change the start")
	case value == "":
		old := s.tagValue(name)
		if utf8.RuneCountInString(old) > longestOffered {
			old = ""
		}
		return s.Ask(session.Question{Text: name + ":", Suggestion: old}, func(value string) session.Reply { return s.setTag(name, value) })
	case line[0] == '[' || strings.Count(value, "\"") == 2 && value[0] == '"' && value[len(value)-1] == '"':
		value = strings.Trim(value, "\"")
	}
	return s.setTag(name, value)
}

// tagNames lists the tags that can be edited.
func (s *Session) tagNames() []string {
	names := slices.Clone(usualTags)
	for _, tag := range s.Game.Tags {
		if !slices.Contains(names, tag.Name) && !derivedTag().MatchString(tag.Name) && tagName().MatchString(tag.Name) {
			names = append(names, tag.Name)
		}
	}
	return names
}

func (s *Session) tagValue(name string) string {
	if name == "Result" {
		return strings.TrimPrefix(s.Game.Result, pgn.Unfinished)
	}
	return pgnfile.Known(s.Game.Tags, name)
}

func (s *Session) chooseTag() session.Reply {
	const other = "Another tag"
	var rows []string
	for _, name := range s.tagNames() {
		rows = append(rows, strings.TrimSpace(fmt.Sprintf("%-9s %.60s", name, s.tagValue(name))))
	}
	return s.Ask(session.Question{Text: "Which tag?", Choices: append(rows, other)}, func(row string) session.Reply {
		if row == other {
			return s.Ask(session.Question{Text: "Its name:"}, s.tag)
		}
		return s.tag(strings.Fields(row)[0])
	})
}

// setTag removes a tag whose value is empty.
func (s *Session) setTag(name, value string) session.Reply {
	var err error
	switch value = movetree.Tidy(value); {
	case name == "Result":
		return s.setResult(cmp.Or(value, pgn.Unfinished))
	case value == "":
	case len(value) > 4*longestOffered:
		return session.Refuse("the tag is longer than the limit of 4 kB")
	case name == "Date":
		value, err = dateTag(value, s.Now())
	case strings.HasSuffix(name, "Elo") && strings.Trim(value, "0123456789") != "" && value != "-" && value != "?":
		err = fmt.Errorf("%.20q is not a rating", value)
	}
	if err != nil {
		return session.Reply{Err: err}
	}
	return s.change(func(next *pgn.Game) (session.Reply, bool) {
		next.Tags.Set(name, value)
		// A name is not put into other piece letters, as a reply's text would be.
		return session.Say("The tag %s is %s.", name, map[bool]string{true: "removed", false: "set"}[value == ""]), value != s.Game.Tags.Get(name)
	})
}

// dateTag writes a date as PGN wants it. Only the year first is taken, since 01/02/2026 is two dates.
func dateTag(typed string, now time.Time) (string, error) {
	const layout = "2006.01.02"
	if ago := slices.Index([]string{"today", "yesterday"}, strings.ToLower(typed)); ago >= 0 {
		return now.AddDate(0, 0, -ago).Format(layout), nil
	}
	if parts := writtenDay().FindStringSubmatch(typed); parts != nil {
		date := fmt.Sprintf("%s.%02s.%02s", parts[1], cmp.Or(parts[2], "??"), cmp.Or(parts[3], "??"))
		if _, err := time.Parse(layout, strings.NewReplacer("????", "2000", "??", "01").Replace(date)); err == nil {
			return date, nil
		}
	}
	return "", fmt.Errorf("%.20q is not a date with the year first, such as 2026-03-01; today will do too", typed)
}

var results = []string{"1-0", "0-1", "1/2-1/2", pgn.Unfinished}

func (s *Session) setResult(typed string) session.Reply {
	result, known := movetree.ParseResult(typed)
	if i := slices.Index([]string{"white", "black", "draw", "none"}, strings.ToLower(typed)); i >= 0 {
		result, known = results[i], true
	}
	if !known {
		result = typed // an arbiter's, such as +/-, if PGN can hold it
		if _, err := pgnfile.Text(&pgn.Game{Variant: s.Game.Variant, PlayStart: s.Game.PlayStart, Start: s.Game.Start, Result: typed}); err != nil {
			return session.Refuse(fmt.Sprintf("%.20q is not a result; say 1-0, 0-1, 1/2-1/2, or * for none", typed))
		}
	}
	if onBoard := resultOnBoard(s.Game); known && onBoard != pgn.Unfinished && onBoard != result {
		return session.Refuse("the moves end the game with " + onBoard + ", so correct those first")
	}
	return s.change(func(next *pgn.Game) (session.Reply, bool) {
		next.Result = result
		return session.Say("The result is %s.", result), result != s.Game.Result
	})
}
