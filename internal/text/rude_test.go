package text

import (
	"strings"
	"testing"
)

// riskyNames are real given and family names that have a rude word in them, or nearly.
var riskyNames = strings.Fields(`Janusz Yamashita Matsushita Kinoshita Morishita Takeshita Ishita Akshita Harshit Rakshit Kshitij Shital
	Dikshit Lipshitz Shitanda Shittu Yoshito Toshitaka Fukuda Fukumoto Fukui Phúc Bích Phuong Analía Analiese Anali Manal Kanal Canales
	Anusha Anushka Anush Danusia Manus Janus Stanush Assad Assia Assunta Nasser Yassin Hassan Cassandra Vassily Tassos Massimo Picasso
	Assaf Essam Arsenio Arsen Arsène Marsel Larsen Pearse Parsons Dickens Dickinson Dickson Benedick Riddick Hancock Hitchcock Babcock
	Woodcock Alcock Cockburn Cockrell Cummings Cumali Cumhur Slocum Butterworth Buttle Buttigieg Abutt Titus Titania Tito Martita
	Fagan Fagundes Fagerberg Sexton Essex Sextus Draper Drapeau Rapetti Nazir Nazia Nazim Nazira Nazif Ignazio Ashkenazi Schoen Hoekstra
	Hoeve Shoemaker Phoebe Cooney Coonan Prickett Swank Wankel Wankhede Turdieva Sturdy Bonert Boober Pissarro Crapo Muffet Pornchai
	Supaporn Siriporn Pornthip Kittiporn Jerker Jerković Nigar Nigel Niger Penistone Peniston Scunthorpe Slutsky Twatchai Kuntz Kunt
	Fickling Fichte Marschall Marschner Hurel Huret Schwanzer Arshad Mösen Conrad Connor Conard Constance Merdan Merdeka Salopek Culver
	Reputa Putatunda Saputra Putra Rajput Putin Vergara Pollard Culotta Chingiz Maricel Marica Porras Cuaron Caralee Fodor Picard Boston
	Hujer Chujo Sukarno Sukanya Asuka Yasuka Dupas Dupont Ciparis Cipriano Pizarro Jebediah Kurt Bakary Bakari Mubarak Kusok Mankovsky
	Shabir Shabina Shineda Ahonen Chinkov Pedersen Pederson Enculescu Bitencourt Negron Kikelomo Spicer Analyn Gaylord Cocker Dicky
	Сукачов Херсонський Глібов Лебідь Мудрик Блящук Гондар Сучков Бляхер Педан
	ジャクソン じゅんこ つばかわ しねお たかしね 山下 曹操 操 王八一 马草 毕福剑`)

// riskyFullNames have a part that would be rude by itself.
var riskyFullNames = []string{
	"Hamza Butt", "Dick Bruna", "Anna Van Dyke", "Jan de Cock", "Lim Ah Hoe", "Ed Balls", "Carl Coon", "Kike Salas", "Fanny Price",
	"Ana Lopez", "Diana Li", "Thomas Smith", "J K Li", "Li Na", "Bo Wu", "Ana L", "Ana1", "Chris Hitchens", "Wan Kee", "Kurt Fick",
	"An Al-Amin", "Shi Ting", "O'Connor", "McCumber", "Ann 455", "Sam", "Łucja", "王芳", "",
}

var swearWords = map[string]string{
	"en": `fuck fucker motherfucker shit shitty shithead bullshit bitch cunt asshole arsehole dumbass ass dick dickhead bigdick cock
		cocksucker wanker twat slut whore pussy penis bastard bollocks nigger faggot retard porn pornstar anus tits butthole piss suckmydick`,
	"de": `Scheiße Scheisskopf Arschloch Arsch Fotze Wichser Hurensohn Hure ficken Ficker fickdich Schlampe Schwuchtel Missgeburt Kacke Pimmel`,
	"es": `mierda puta puto hijodeputa joder coño cabrón gilipollas pendejo maricón chingatumadre verga culo polla culero putamadre`,
	"fr": `merde putain connard connasse salope enculé filsdepute pute niquetamère couilles bite bâtard tagueule pédé branleur`,
	"pl": `kurwa kurwamać chuj huj chujowy pierdol spierdalaj jebać zajebisty pizda cipa dupa gówno skurwysyn kutas dziwka suka`,
	"pt": `caralho porra merda foda fodase buceta filhodaputa cu vaitomarnocu cuzão viado bosta arrombado punheta piroca`,
	"uk": `хуй нахуй хуйло пизда піздець блядь бля сука їбати йобаний мудак гівно лайно підор залупа дупа курва срака blyat khuylo`,
	"ja": `ちんこ チンポ まんこ うんこ くそ クソ野郎 死ね しね ばか バカ 馬鹿 きちがい おっぱい セックス ｳﾝｺ chinko kusoyaro`,
	"zh": `操你妈 草泥马 傻逼 他妈的 肏 鸡巴 王八蛋 混蛋 贱人 婊子 去死 妈的 傻屄 幹你娘 caonima shabi`,
}

func TestRealNameIsNotSuspect(t *testing.T) {
	for _, name := range append(riskyFullNames, riskyNames...) {
		if Suspect(name) {
			t.Errorf("%q is suspect", name)
		}
	}
}

func TestSwearWordIsSuspectHoweverItIsTyped(t *testing.T) {
	for style, typed := range map[string]func(string) string{
		"plain":        func(word string) string { return word },
		"shouted":      strings.ToUpper,
		"with a title": func(word string) string { return "Mr " + word },
		"numbered":     func(word string) string { return word + "2012" },
		"run together": func(word string) string { return "xxsuper" + strings.ToLower(word) + "xx" },
		"spelled out":  func(word string) string { return strings.Join(strings.Split(word, ""), ".") },
		"l33t":         strings.NewReplacer("a", "4", "e", "3", "i", "1", "o", "0").Replace,
		"symbols":      strings.NewReplacer("a", "@", "i", "!", "s", "$").Replace,
		"drawn out":    strings.NewReplacer("u", "uuu", "i", "iiii", "у", "ууу").Replace,
	} {
		for language, words := range swearWords {
			for word := range strings.FieldsSeq(words) {
				if !Suspect(typed(word)) {
					t.Errorf("%q passes (%s, %s)", typed(word), language, style)
				}
			}
		}
	}
}

func TestDisguisedRudeNameIsSuspect(t *testing.T) {
	for _, name := range []string{
		"s h i t head", "sh.it", "shi t", "sh\u200dit", "\u0455hit", "ｓｈｉｔ", "shït", "f*ck", "fvck", "s1ut", "AnnTheSlut", "Big Dick",
		"Tom is shit", "tomisabitch", "Jan ty chuju", "xуй", "cyкa", "傻 逼", "fu ck", "kur wa", "a55",
	} {
		if !Suspect(name) {
			t.Errorf("%+q passes", name)
		}
	}
}

func BenchmarkSuspect(b *testing.B) {
	for b.Loop() {
		Suspect("Ximena Olmedo Barrera")
	}
}
