package homework

import (
	"fmt"
	"strings"
	"time"

	"github.com/backrank/backrank/internal/words"
)

// A Date is a day of the calendar, written 2027-01-08, so that an earlier one is less.
type Date string

// DateOf is the day on which a time falls, where it is told.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// NextWeek is when homework is due unless the teacher says.
func NextWeek(now time.Time) Date { return DateOf(now.AddDate(0, 0, 7)) }

var ordinal = words.Pattern(`(\d)(st|nd|rd|th)\b|,`)

// ParseDate reads 2027-01-08, 8 Jan 2027, Jan 8, today, tomorrow or a day of the week. What has no year is
// the next such day.
func ParseDate(text string, now time.Time) (Date, error) {
	text = strings.ToLower(tidy(ordinal().ReplaceAllString(text, "$1 ")))
	for days := range 8 {
		day := now.AddDate(0, 0, days)
		name := strings.ToLower(day.Weekday().String())
		if text == map[int]string{0: "today", 1: "tomorrow", 7: "next week"}[days] && text != "" || days > 0 && len(text) >= 3 && strings.HasPrefix(name, text) {
			return DateOf(day), nil
		}
	}
	for _, layout := range []string{"2006-1-2", "2006/1/2", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006"} {
		if day, err := time.Parse(layout, text); err == nil && DateOf(day) < DateOf(now) {
			return "", fmt.Errorf("%s has passed", DateOf(day))
		} else if err == nil {
			return DateOf(day), nil
		}
		for year := now.Year(); year <= now.Year()+1; year++ {
			if day, err := time.Parse(layout, fmt.Sprint(text, " ", year)); err == nil && DateOf(day) >= DateOf(now) {
				return DateOf(day), nil
			}
		}
	}
	return "", fmt.Errorf("%.30q is no sure date; write it as %s, %s or Friday", text, NextWeek(now), now.AddDate(0, 0, 7).Format("2 Jan"))
}

func (d Date) check() error {
	if _, err := time.Parse(time.DateOnly, string(d)); err != nil {
		return fmt.Errorf("%.30q is no date of the form 2027-01-08", string(d))
	}
	return nil
}

// String writes the date for people: Fri 8 Jan 2027.
func (d Date) String() string { return d.format("Mon 2 Jan 2006") }

// Short leaves the year out: 8 Jan.
func (d Date) Short() string { return d.format("2 Jan") }

func (d Date) format(layout string) string {
	day, _ := time.Parse(time.DateOnly, string(d)) // it was checked when it was read
	return day.Format(layout)
}
