package discovery

import (
	"strconv"
	"strings"

	"maze/internal/text"
)

// maxText bounds a title or a name, in bytes. A TXT string holds 255, and the
// whole announcement should fit one packet on any link.
const maxText = 128

// maxMode bounds the word for a mode.
const maxMode = 16

// txtVersion changes only to hide a game from every older list, which could not
// read its record (RFC 6763, section 6.7).
const txtVersion = "1"

// encodeTXT returns the key=value strings of RFC 6763, section 6. A flag is a
// key with no value. Later versions may add keys, but never change these.
func encodeTXT(g Game) []string {
	txt := []string{
		"txtvers=" + txtVersion,
		"id=" + strconv.FormatUint(g.ID, 16),
		"term=" + strconv.FormatUint(uint64(g.Term), 10),
		"protovers=" + strconv.Itoa(g.Version),
		"players=" + strconv.Itoa(g.Players),
		"title=" + escape(text.Clean(g.Title, maxText)),
		"host=" + escape(text.Clean(g.Host, maxText)),
		"map=" + escape(text.Clean(g.Map, maxText)),
	}
	if g.Mode != "" {
		txt = append(txt, "mode="+escape(text.Clean(g.Mode, maxMode)))
	}
	if g.Web != 0 {
		txt = append(txt, "web="+strconv.Itoa(int(g.Web)))
	}
	for _, f := range flagsOf(&g) {
		if *f.value {
			txt = append(txt, f.key)
		}
	}
	return txt
}

// decodeTXT needs only the id, so that a game of any protocol can be listed.
func decodeTXT(txt []string) (Game, bool) {
	values := make(map[string]string)
	for _, entry := range txt {
		key, value, _ := strings.Cut(entry, "=")
		key = strings.ToLower(key)
		if _, repeated := values[key]; !repeated { // the first counts: section 6.4
			values[key] = value
		}
	}
	id, err := strconv.ParseUint(values["id"], 16, 64)
	if version, stated := values["txtvers"]; err != nil || stated && version != txtVersion {
		return Game{}, false
	}
	g := Game{
		ID:      id,
		Term:    uint32(number(values["term"], 32)),
		Version: int(number(values["protovers"], 31)),
		Players: int(number(values["players"], 16)),
		Web:     uint16(number(values["web"], 16)),
		Mode:    text.Clean(unescape(values["mode"]), maxMode),
		Title:   text.Clean(unescape(values["title"]), maxText),
		Host:    text.Clean(unescape(values["host"]), maxText),
		Map:     text.Clean(unescape(values["map"]), maxText),
	}
	for _, f := range flagsOf(&g) {
		_, *f.value = values[f.key]
	}
	return g, true
}

type txtFlag struct {
	key   string
	value *bool
}

func flagsOf(g *Game) []txtFlag {
	return []txtFlag{{"running", &g.Running}, {"locked", &g.Locked}, {"passcode", &g.Passcode}, {"foldable", &g.Foldable}}
}

// number reads an unsigned decimal of so many bits; anything else is 0.
func number(s string, bits int) uint64 {
	n, err := strconv.ParseUint(s, 10, bits)
	if err != nil {
		return 0
	}
	return n
}

// escape writes s as miekg/dns holds a TXT string: in zone file notation. On
// the wire it is plain UTF-8.
func escape(s string) string { return strings.ReplaceAll(s, `\`, `\\`) }

// unescape reads zone file notation, where \DDD is a byte and \X is X.
func unescape(s string) string {
	var plain strings.Builder
	for {
		before, rest, _ := strings.Cut(s, `\`)
		plain.WriteString(before)
		if rest == "" {
			return plain.String()
		}
		if b, err := strconv.ParseUint(rest[:min(3, len(rest))], 10, 8); err == nil && len(rest) >= 3 {
			plain.WriteByte(byte(b))
			s = rest[3:]
		} else {
			plain.WriteByte(rest[0])
			s = rest[1:]
		}
	}
}
