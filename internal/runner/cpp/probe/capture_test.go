package probe

import (
	"regexp"
	"slices"
	"testing"
)

func TestMessagesAreTakenOutOfTheErrorStream(t *testing.T) {
	var stream ErrorStream
	for _, piece := range regexp.MustCompile(`(?s).{1,3}`).FindAllString("a\x01kankan fault 2 -1 4\r\nb\n", -1) {
		_, _ = stream.Write([]byte(piece))
	}
	if want := []message{{"fault", [3]int64{2, -1, 4}}}; stream.String() != "ab\n" || !slices.Equal(stream.messages, want) {
		t.Errorf("%q, %v", stream.String(), stream.messages)
	}
}
