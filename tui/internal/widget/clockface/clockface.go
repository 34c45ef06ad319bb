package clockface

import (
	"fmt"
	"time"

	"github.com/backrank/backrank/engine/game"
)

const tenthsBelow = 10 * time.Second

// Text writes a clock's reading: "1:30:00", "4:58", and with tenths under ten seconds, "0:09.4".
// It rounds down, so that a player never has less time than is shown.
func Text(left time.Duration) string {
	if left = max(left, 0); left < tenthsBelow {
		return fmt.Sprintf("%s.%d", Seconds(left), left%time.Second/(time.Second/10))
	}
	return Seconds(left)
}

// Seconds is Text without tenths.
func Seconds(left time.Duration) string {
	seconds := int64(left / time.Second)
	if left < time.Hour {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// NextChange is how soon the face of a running clock, or the count of its delay, will be different.
func NextChange(clock game.Clock) time.Duration {
	switch {
	case clock.Delay > 0:
		return clock.Delay%time.Second + time.Millisecond
	case clock.Left > tenthsBelow:
		return clock.Left%time.Second + time.Millisecond
	}
	return clock.Left%(time.Second/10) + time.Millisecond
}
