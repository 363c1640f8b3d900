package text

import (
	"strings"

	goaway "github.com/TwiN/go-away"
)

// These lists are in the game's nine languages, in the order en de es fr pl pt uk ja zh.
// Put a word in the first list that it can be in without holding back a real name.

// rudeStems are in nobody's name, so they count anywhere in a word.
const rudeStems = `
	fuck fvck phuck bitch biatch asshole arsehole dumbass jackass bullshit shithead shitface shitty dickhead cocksuck suckmy blowjob
	nigger nigga faggot whore bollock vagina masturbat pedophil paedophil pornhub pornstar hitler
	pornograph orgasm handjob cumshot gangbang neonazi
	scheiss arschloch fotze wichser hurensohn fickdich schlampe schwuchtel missgeburt arschleck lutscher kackbratze hackfresse
	mierda deputa daputa putamadre gilipolla pendej maricon chingatu chingada culero malparid hijaputa chupapolla lameculo
	putain connard connasse filsdepute niqueta tagueule branleu couille emmerd enfoire pouffiasse
	kurw pierdol pierdal zajeb wyjeb pojeb jebac jeban pizd gowno dziwka chujow
	caralho buceta boceta fodase tomarnocu arrombad punheta
	хуй хуї хує хуя хуе пизд пізд бляд блят їбат їбан йобан ебат ебан заїб мудак мудил гівн говн підор підар пидор пидар залуп гандон blyat khuylo
	ちんこ ちんぽ ちんちん まんこ うんこ うんち きちがい おっぱい せっくす くそやろ くそったれ ばかやろ ふぁっく 死ね 殺す 馬鹿 糞 変態 kusoyaro bakayaro
	操你 操妳 草你 日你 干你娘 幹你 草泥马 傻逼 傻比 煞笔 牛逼 妈的 媽的 你妈 你媽 肏 屄 屌 鸡巴 雞巴 王八蛋 混蛋 贱人 賤人 婊 去死 白痴 狗屎 卧槽 妈逼 狗日 贱货 骚货 杂种 吃屎 屁眼 仆街 强奸 caonima`

// rudeWords are inside real names, as in Yamashita, so they count only as words. English has go-away's too.
const rudeWords = `
	shite fuk fck fcuk fuckin wanker wanking retarded porno sexy boobies titties horny pissed pissoff kkk milf
	cocks dicks dildo clit pissing raping tosser spastic tranny paki wetback
	arsch ficken ficker gefickt hure nutte kacke kacken pimmel titten neger spast verpiss kanake muschi pisser wichsen bumsen
	puta puto putita joder jodete cabron cabrona culo polla verga chinga follar cojones mamon zorra carajo bastardo mamada pinche imbecil idiota sexo
	merde pute salope salaud encule enculer nique batard pede chier bordel fdp ntm conne merdeux foutre negre gouine
	kurwa chuj chuju chuja huj huju cipa cipka dupa dupek kutas suka cwel jebie szmata sukinsyn ciota fiut debil srac ruchac
	porra merda foda foder fodido cuzao viado bosta piroca xoxota vadia otario cacete cabrao paneleiro veado
	сука суки сучка бля дупа курва срака лайно жопа шлюха хуі cyka
	くそ しね ばか あほ ぼけ ぶす きもい ぺにす びっち おなにー chinko chinpo manko unko hentai
	shabi tamade cnm nmsl`

// rudeOrNames are real names too, as in Hamza Butt. They count only where nothing else could be a name.
const rudeOrNames = `dick cock butt balls coon dyke hoe muff fick schwanz bite con cul cono cu pedal baka kuso`

// fillers are what a rude word is run together with. None may turn one into a name,
// as "el" would make Wankel.
const fillers = `
	mr mrs miss sir dr the big fat little super mega my your ur you is im eat suck sucks sucker lick licker kiss hot dumb stupid holy
	head face hole bag boy girl man lord king master mom mum dog horse bull dip wad wipe crack off lover hub lol xd xx xxx
	dein deine mutter kopf gesicht madre grande hijo gros grosse sale ta mere fils ty twoja stara mac seu sua mae filho vai
	ти ты твоя やろう 野郎 がき`

// A weight is what a word says of a name.
type weight uint8

const (
	filler weight = iota + 1
	maybeRude
	rude
)

var (
	stems   = strings.Fields(simplify(rudeStems))
	weights = func() map[string]weight {
		weights := map[string]weight{}
		add := func(words string, w weight) {
			for word := range strings.FieldsSeq(simplify(words)) {
				weights[word] = w
			}
		}
		add(fillers, filler)
		add(strings.Join(goaway.DefaultProfanities, " ")+rudeStems+rudeWords, rude)
		add(rudeOrNames, maybeRude)
		return weights
	}()
)
