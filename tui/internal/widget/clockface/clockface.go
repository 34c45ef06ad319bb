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
	left = max(left, 0)
	seconds := int64(left / time.Second)
	switch {
	case left < tenthsBelow:
		return fmt.Sprintf("0:%02d.%d", seconds, left%time.Second/(time.Second/10))
	case left < time.Hour:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	default:
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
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
