# Turkish nouns. First come the stems that change or break harmony, then the regular ones by meaning.
# A word that can also stand before a noun as an adjective (kadın, demir) is in adjectives.yaml.
words:
  # A final t softens before a vowel.
  - paradigm: noun-soft
    open: true
    lemmas: >
      kanat umut ümit armut simit kilit geçit öğüt söğüt yoğurt senet cilt dert yurt kurt tat art
      ant bant bent adet ceset vücut milat evlat damat feryat inat imdat icat içtihat cihat irat
      maksat murat mabet medet mescit mevlit mürit şehit şerit tehdit tecrit taklit teyit tereddüt
      hudut haydut barut velet fert fesat hasat istidat itimat iktisat kement levent metot periyot
      stat ebat efrat tezat taahhüt etüt ecdat mesnet mücahit isnat itikat nalbant raunt üstat
      cellat asit oksit dioksit lahit mürşit divit ifrit vaat

  # A stop softens although the stem is short.
  - paradigm: noun-soft
    open: true
    lemmas: >
      grup teyp uç öç taç harç borç burç tunç kap dip cep garp cenk renk gök kulp

  # The stop of a longer stem stays.
  - paradigm: noun-hard
    open: true
    lemmas: >
      hukuk ahlak merak ittifak evrak erzak infilak tetkik tahkik tasdik teşvik tebrik tazyik tatbik
      tahrik şevk afak iştirak idrak emlak istimlak helak nifak ilhak misak mahluk maşuk sevk zevk
      tank bank park şark çark fark ırk link frank ketçap

  # Front vowels follow a back one.
  - paradigm: noun-front
    open: true
    lemmas: >
      dikkat hakikat şefkat menfaat kanaat itaat cemaat ziraat seyahat istirahat kabahat sıhhat
      sadakat liyakat takat refakat belagat şefaat sefahat lügat hal harf rol gol kontrol petrol
      alkol protokol sembol idol kabul usul mahsul mesul resul ampul hayal ihtimal ihmal ihtilal
      işgal istiklal istikbal hilal misal sual cemal kemal ithal ihlal imal ikmal iptal infial
      intikal ikbal moral metal mineral festival general amiral kristal terminal santral final
      sinyal materyal lokal mahal emsal zeval vebal meal iştigal intihal metropol monopol parabol
      hiperbol kolesterol etanol hol golf vals sulh idrak emlak iştirak

  # Front vowels, and the stop softens.
  - paradigm: noun-front-soft
    open: true
    lemmas: >
      kalp harp darp vaat

  # The last vowel drops before a vowel.
  - paradigm: noun-drop
    open: true
    lemmas: >
      rahim bahis haciz hiciv meyil rızık uzuv vahiy vehim vezin fesih fetih ağız alın burun boyun
      karın göğüs beyin omuz oğul gönül bağır beniz geniz koyun akıl asır aciz cisim cürüm devir
      emir fasıl fikir hacim hapis hüküm hüzün ilim isim izin kabir kadir kasır kahır keşif keyif
      kibir kısım lütuf metin mühür nakil nefis nehir nesil nesir nutuk ömür özür resim sabır sihir
      şahıs şehir şekil şükür tavır ufuk vakit vakıf vasıf zehir zihin zikir zulüm hayır hışım hasım
      kavim kavis misil rehin azim hazım küfür nabız ıtır cebir fecir kesir defin böğür uğur

  # The last vowel drops and the stop softens.
  - paradigm: noun-drop-soft
    open: true
    lemmas: >
      avuç kayıt nakit akit ahit kasıt zabıt kutup

  # The last consonant doubles.
  - paradigm: noun-double
    open: true
    lemmas: >
      hak his af zan zam sır hat ret tıp şer haz üs fen hac cet

  # It doubles, and front vowels follow.
  - paradigm: noun-front-double
    open: true
    lemmas: >
      had hal rab

  # su and its compounds
  - paradigm: noun-su
    open: true
    lemmas: >
      su akarsu

  # Compounds that end in a possessive
  - paradigm: noun-compound
    open: true
    lemmas: >
      cumhurbaşkanı havaalanı havalimanı gökyüzü yeryüzü kamuoyu milletvekili başkanvekili buzdolabı
      hanımeli denizaltı bilinçaltı gözaltı gözyaşı ayakucu başucu ipucu işyeri kitabevi yayınevi
      cezaevi huzurevi orduevi doğumevi basımevi gökkuşağı günışığı ayışığı karayolu demiryolu
      havayolu denizyolu samanyolu zeytinyağı tereyağı ayçiçeği insanoğlu geceyarısı akşamüstü
      akşamüzeri haftasonu yılbaşı aybaşı köşebaşı yıldönümü dilbilgisi ateşböceği denizanası
      balarısı soyadı alınyazısı elyazısı elkitabı dışişleri içişleri bilimadamı işadamı kuşburnu
      semizotu dereotu çamsakızı ayaküstü masaüstü suçüstü yeraltı gözbebeği başörtüsü soyağacı
      yüzölçümü hindistancevizi

  # Kin and stages of life
  - paradigm: noun
    class: person
    open: true
    lemmas: >
      aile anne baba ata dede nine anneanne babaanne büyükanne büyükbaba torun kardeş ağabey abi
      abla bacı amca dayı hala teyze yenge enişte yeğen kuzen gelin kaynana kaynata kayınvalide
      kayınpeder kayınbirader baldız görümce elti bacanak dünür karı zevce valide peder birader
      hemşire ebeveyn akraba hısım sülale soy kuşak çocuk bebek bebe oğlan velet yetim öksüz adam
      insan kişi birey hanım bey bayan bay efendi hanımefendi beyefendi hatun herif arkadaş yoldaş
      ahbap sırdaş meslektaş vatandaş yurttaş hemşeri misafir konuk ziyaretçi sahip mirasçı varis
      veli vasi rakip yandaş taraftar üye aday kurban tanık şahit sanık zanlı mahkum hükümlü tutuklu
      rehine mülteci sığınmacı turist yolcu yaya seyirci izleyici dinleyici okur okuyucu müşteri
      tüketici üretici kullanıcı katılımcı seçmen abone kiracı halk millet ulus toplum ahali kitle

  # Trades and offices
  - paradigm: noun
    class: person
    open: true
    lemmas: >
      öğretmen öğrenci talebe hoca müdür rektör dekan profesör doçent asistan okutman eğitmen
      eğitimci araştırmacı akademisyen bilgin alim filozof düşünür tarihçi fizikçi kimyacı kimyager
      matematikçi biyolog psikolog sosyolog arkeolog jeolog antropolog doktor hekim cerrah psikiyatr
      psikiyatrist dişçi eczacı veteriner ebe hastabakıcı terapist avukat hakim yargıç savcı
      başsavcı noter katip mübaşir hukukçu polis komiser bekçi gardiyan dedektif ajan casus jandarma
      zabıta itfaiyeci asker er erbaş onbaşı çavuş astsubay subay teğmen üsteğmen yüzbaşı binbaşı
      yarbay albay tuğgeneral tümgeneral korgeneral orgeneral mareşal paşa komutan kumandan kurmay
      nöbetçi komando gazi başkan başbakan bakan vali kaymakam muhtar elçi büyükelçi konsolos
      diplomat bürokrat memur amir şef patron işveren işçi emekçi amele ırgat çırak kalfa eleman
      personel sekreter danışman müşavir müfettiş denetçi yönetici idareci temsilci sözcü delege
      vekil mebus senatör parlamenter lider önder başkomutan politikacı siyasetçi kral kraliçe prens
      prenses padişah sultan şah şehzade hakan han kağan imparator çar vezir sadrazam hükümdar
      diktatör halife ağa derebeyi şövalye köle cariye uşak hizmetçi kahya dadı imam müezzin müftü
      hafız şeyh derviş molla evliya peygamber papaz rahip rahibe keşiş piskopos patrik papa haham
      mühendis mimar teknisyen tekniker operatör programcı tasarımcı muhasebeci bankacı veznedar
      kasiyer tüccar tacir esnaf sanayici girişimci yatırımcı işletmeci müteahhit emlakçı bakkal
      manav kasap fırıncı berber kuaför terzi kunduracı ayakkabıcı marangoz demirci kuyumcu saatçi
      tamirci boyacı elektrikçi tesisatçı kapıcı çöpçü postacı şoför sürücü pilot hostes kaptan
      gemici denizci tayfa makinist aşçı garson barmen çaycı kahveci meyhaneci çiftçi çoban bahçıvan
      balıkçı avcı madenci oduncu hamal dilenci hırsız katil soyguncu kaçakçı dolandırıcı korsan
      eşkıya terörist militan gerilla fahişe orospu yazar şair ozan romancı öykücü eleştirmen
      çevirmen tercüman editör yayıncı gazeteci muhabir spiker sunucu yorumcu fotoğrafçı kameraman
      sanatçı ressam heykeltıraş besteci müzisyen şarkıcı piyanist solist dansçı dansöz oyuncu aktör
      aktris artist yönetmen yapımcı senarist manken palyaço cambaz sihirbaz büyücü falcı sporcu
      futbolcu kaleci hakem antrenör atlet boksör güreşçi şampiyon rehber kılavuz kurucu öncü mucit
      kaşif seyyah yardımcı koruma muhafız

  # The body and health
  - paradigm: noun
    open: true
    lemmas: >
      baş kafa saç kaş kirpik göz kulak yanak dudak diş dil damak çene yüz surat çehre şakak ense
      boğaz gırtlak sakal bıyık kol dirsek bilek el parmak başparmak tırnak sırt bel göbek meme
      kalça kıç but bacak diz baldır ayak topuk gövde beden ten kemik iskelet kafatası omurga
      kaburga eklem kas sinir damar kan yürek ciğer akciğer karaciğer mide bağırsak böbrek dalak
      rahim hücre doku organ gen kromozom hormon salgı ter tükürük idrar sidik dışkı bok sümük kıl
      nefes can ruh sağlık hastalık rahatsızlık ağrı sancı sızı ateş öksürük nezle grip kanser tümör
      ur kist verem veba kolera sıtma tifo astım ülser felç kriz nöbet koma şok travma depresyon
      stres alerji enfeksiyon iltihap mikrop virüs bakteri salgın yara bere çıban sivilce nasır
      kaşıntı bulantı ishal tansiyon belirti teşhis tanı tedavi terapi muayene ameliyat tahlil
      röntgen reçete ilaç hap şurup merhem aşı iğne şırınga serum doz antibiyotik vitamin protein
      kalori diyet perhiz şifa deva derman sargı sedye ambulans gebelik hamilelik doğum ölüm ecel
      cenaze tabut kefen mezar mezarlık uyku rüya düş kabus yorgunluk açlık susuzluk iştah eroin
      esrar kokain afyon morfin nikotin bağımlılık seks cinsiyet cinsellik

  # Food and drink
  - paradigm: noun
    open: true
    lemmas: >
      yemek besin gıda öğün kahvaltı sofra ziyafet meze lokma dilim porsiyon ekmek somun pide lavaş
      poğaça börek çörek gözleme hamur un maya bulgur pirinç pilav makarna erişte mantı çorba
      tarhana et kıyma pirzola biftek bonfile köfte kebap döner sucuk pastırma sosis salam kavurma
      yahni güveç dolma sarma musakka salata cacık turşu sos salça sirke yağ margarin süt ayran
      kaymak peynir kaşar lor çökelek yumurta omlet bal reçel pekmez tahin helva baklava kadayıf
      lokum muhallebi sütlaç aşure pasta kek kurabiye bisküvi çikolata dondurma şeker sakız tuz
      biber karabiber baharat kimyon kekik nane tarçın susam maydanoz fesleğen sebze domates patates
      soğan sarımsak sarmısak patlıcan salatalık hıyar havuç turp lahana marul ıspanak pırasa
      kereviz enginar karnabahar bamya bezelye fasulye nohut mercimek bakla mantar pancar mısır
      buğday arpa çavdar yulaf tahıl meyve yemiş elma ayva erik kiraz vişne şeftali kayısı üzüm
      incir nar dut çilek böğürtlen kavun karpuz portakal mandalina limon greyfurt muz hurma ceviz
      fındık fıstık badem kestane leblebi çekirdek çerez çay kahve kakao şerbet limonata gazoz kola
      soda boza salep içki rakı şarap bira votka viski konyak cin likör şampanya kokteyl duble
      sigara tütün puro pipo nargile lezzet kıvam tarif sandviç tost pizza

  # House and household
  - paradigm: noun
    open: true
    lemmas: >
      ev konut daire apartman bina yapı köşk konak yalı villa saray şato kulübe baraka çadır
      gecekondu yuva oda salon mutfak banyo tuvalet hela koridor antre kiler bodrum çatı dam baca
      balkon teras veranda avlu bahçe garaj kat zemin duvar kapı eşik pencere pervaz panjur kepenk
      merdiven basamak asansör sütun direk kiriş kubbe kemer çit parmaklık mobilya eşya masa
      sandalye iskemle tabure koltuk kanepe divan sedir sehpa dolap gardırop raf çekmece sandık
      yatak karyola beşik ranza yorgan yastık çarşaf battaniye döşek minder halı kilim perde örtü
      ayna lamba avize mum fener şamdan soba şömine ocak fırın mangal kalorifer klima musluk lavabo
      küvet duş sabun şampuan havlu tarak fırça süpürge kova leğen deterjan çamaşır bulaşık ütü çöp
      tabak çanak kase tas bardak fincan kadeh şişe sürahi testi kavanoz tencere tava kazan
      çaydanlık demlik cezve tepsi çatal kaşık bıçak peçete kapak kutu paket poşet torba çuval sepet
      fıçı küp vazo saksı anahtar zil kibrit çakmak küllük tabla çerçeve biblo oyuncak

  # Clothes
  - paradigm: noun
    open: true
    lemmas: >
      giysi giyim elbise kıyafet kılık kostüm üniforma takım ceket palto pardösü manto kaban mont
      yelek hırka kazak gömlek bluz tişört pantolon şort etek şalvar pijama sabahlık mayo külot don
      sütyen fanila çorap ayakkabı pabuç bot çizme terlik sandalet şapka kasket fes sarık türban
      eşarp şal atkı peçe duvak gelinlik önlük kravat eldiven mendil düğme fermuar yaka paça astar
      çanta cüzdan bavul valiz şemsiye baston gözlük yüzük küpe kolye bilezik mücevher takı boncuk
      inci elmas pırlanta zümrüt yakut makyaj ruj parfüm kolonya moda desen nakış dantel iplik ip
      yumak dikiş yama

  # Tools, machines and materials
  - paradigm: noun
    open: true
    lemmas: >
      alet araç gereç aygıt cihaz makine makina motor mekanizma düzenek donanım yazılım bilgisayar
      ekran klavye fare disk disket dosya veri internet site ağ şebeke telefon telgraf faks radyo
      televizyon anten uydu kamera video plak mikrofon hoparlör radar robot pil akü kablo tel priz
      fiş şalter devre pompa vana boru hortum çekiç çivi vida tornavida pense testere balta keser
      kazma kürek orak tırpan saban makas jilet ustura halat zincir kanca çengel olta kafes tuzak
      terazi tartı cetvel pergel pusula dürbün mercek mikroskop teleskop termometre tekerlek teker
      dişli yay sopa değnek çubuk kazık levha plaka tüp varil depo madde malzeme hammadde cevher kum
      çakıl kil çamur harç çimento kireç alçı tuğla kiremit kereste odun kütük talaş boya cila zamk
      tutkal benzin mazot gaz doğalgaz yakıt enerji elektrik akım buhar duman is kül kor alev
      kıvılcım köz pas toz kir leke köpük

  # Travel and places
  - paradigm: noun
    open: true
    lemmas: >
      taşıt araba otomobil oto taksi dolmuş minibüs otobüs kamyon kamyonet tır traktör cip bisiklet
      motosiklet tren tramvay metro vagon lokomotif ray gemi vapur feribot tekne kayık sandal yat
      yelken güverte dümen uçak helikopter jet roket füze balon direksiyon fren vites far korna
      bagaj bilet pasaport vize yolculuk gezi tur sefer uçuş rota trafik ulaşım kaza yol otoyol
      cadde sokak bulvar patika kaldırım kavşak viraj yokuş köprü tünel meydan durak istasyon gar
      liman iskele rıhtım pist otopark ülke devlet vatan memleket diyar bölge yöre eyalet il vilayet
      ilçe kent başkent kasaba belde köy mahalle semt varoş banliyö taşra gurbet sınır gümrük merkez
      çevre civar etraf ortalık yer mekan mevki konum alan saha arazi arsa tarla bağ bostan çiftlik
      ahır ağıl kümes ambar değirmen kuyu çeşme havuz baraj kanal çarşı pazar dükkan mağaza market
      büfe tezgah vitrin lokanta restoran kahvehane kıraathane kafe pastane meyhane bar gazino kulüp
      otel pansiyon hamam okul ilkokul ortaokul lise kolej üniversite fakülte akademi enstitü
      medrese dershane kampus kütüphane laboratuvar müze galeri tiyatro sinema stadyum hastane
      klinik eczane postane banka fabrika atölye şantiye tesis rafineri büro ofis karakol kışla
      karargah hapishane zindan koğuş adliye cami mescit minare kilise manastır sinagog tapınak
      türbe tekke kale hisar sur kule anıt harabe kamp sığınak barınak adres köşe bucak

  # Land, water and sky
  - paradigm: noun
    open: true
    lemmas: >
      dünya evren kainat doğa tabiat uzay gezegen yıldız güneş ay mehtap galaksi yörünge atmosfer
      hava iklim bulut yağmur yağış sağanak kar buz çiy kırağı sis pus rüzgar yel esinti meltem
      poyraz lodos fırtına kasırga tipi şimşek yıldırım sel çığ deprem yangın afet felaket kuraklık
      ışık ışın gölge ısı sıcaklık nem ayaz toprak kıta ada yarımada dağ tepe doruk zirve yamaç
      bayır uçurum vadi ova yayla bozkır çöl vaha kır çayır mera orman koru bataklık mağara in kaya
      kayalık çukur hendek volkan yanardağ deniz okyanus göl gölet ırmak dere pınar kaynak şelale
      çağlayan körfez koy kıyı sahil plaj dalga akıntı girdap damla manzara

  # Plants and animals
  - paradigm: noun
    open: true
    lemmas: >
      bitki ağaç fidan çalı ot çimen çim yosun kök dal yaprak tomurcuk çiçek diken tohum filiz başak
      saman kabuk çam meşe çınar kavak selvi servi ıhlamur palmiye asma sarmaşık kamış gül lale
      karanfil papatya menekşe sümbül yasemin zambak gelincik leylak ekin ürün at kısrak tay eşek
      katır deve inek öküz boğa dana buzağı manda sığır koç kuzu keçi oğlak domuz köpek it kedi
      tavşan sıçan sincap kirpi tilki çakal ayı kaplan pars fil maymun zürafa geyik ceylan yarasa
      kuş tavuk horoz civciv piliç ördek kaz hindi güvercin serçe karga martı kartal şahin doğan
      atmaca baykuş leylek kırlangıç bülbül kanarya papağan keklik kuğu kumru hamsi palamut lüfer
      levrek alabalık yunus balina ahtapot yengeç midye karides yılan kertenkele kaplumbağa timsah
      kurbağa böcek sinek sivrisinek karınca kelebek örümcek akrep solucan bit pire çekirge sürü
      kuyruk boynuz gaga pençe post yem kovan canavar ejderha

  # Time
  - paradigm: noun
    class: time
    open: true
    lemmas: >
      zaman an lahza saniye dakika gün hafta yıl sene yüzyıl çağ dönem süre süreç müddet mevsim
      ilkbahar bahar yaz sonbahar güz kış sabah öğle öğlen ikindi akşam gece gündüz şafak seher
      bugün dün yarın tarih takvim mazi tatil bayram mola evre aşama safha kez kere defa esna sıra

  # The hour takes front vowels.
  - paradigm: noun-front
    class: time
    open: true
    lemmas: >
      saat

  # Days and months
  - paradigm: noun
    class: date
    open: true
    lemmas: >
      pazartesi salı çarşamba perşembe cuma cumartesi pazar ocak şubat mart nisan mayıs haziran
      temmuz ağustos eylül ekim kasım aralık ramazan

  # Measures and money
  - paradigm: noun
    class: measure
    open: true
    lemmas: >
      metre santimetre santim milimetre kilometre metrekare metreküp mil karış adım dönüm hektar
      gram miligram kilogram kilo ton litre derece volt tane düzine deste demet tutam yudum parça
      lira kuruş dolar avro euro sterlin mark ruble akçe puan misli

  # Quantity, shape and position
  - paradigm: noun
    open: true
    lemmas: >
      sayı rakam numara miktar nicelik nitelik oran orantı ölçü ölçek ölçüm ölçüt birim boyut boy en
      uzunluk genişlik yükseklik derinlik kalınlık büyüklük ağırlık yoğunluk hız ivme mesafe uzaklık
      yakınlık düzey seviye kademe toplam tutar pay payda bölüm kesim kesit küme yığın dizi seri
      liste öbek çoğunluk azınlık biçim form kalıp çizgi nokta açı üçgen kare dikdörtgen çember
      halka küre silindir koni piramit prizma eksen çap yarıçap yüzey yön taraf doğrultu istikamet
      cephe üzer öte peş hiza tabaka katman boşluk aralık çatlak yarık oyuk gedik iz çizik benek
      zerre parçacık kırıntı

  # Mind and feeling
  - paradigm: noun
    open: true
    lemmas: >
      zeka bellek hafıza bilinç şuur düşünce görüş kanı inanç iman kuşku şüphe sezgi algı izlenim
      anı hatıra imge tasavvur tahmin varsayım beklenti niyet amaç gaye hedef erek istek arzu dilek
      heves özlem hasret irade karar tercih seçenek ilgi özen duygu duyu sevgi aşk sevda tutku
      ihtiras hırs şehvet saygı hürmet hayranlık güven minnet merhamet vicdan insaf sevinç neşe
      mutluluk coşku heyecan huzur rahatlık gurur onur şeref namus haysiyet utanç ayıp pişmanlık
      üzüntü keder gam tasa kaygı endişe telaş panik korku dehşet ürperti öfke hiddet kızgınlık
      nefret kin intikam kıskançlık haset sıkıntı bunalım ıstırap çile azap eziyet yas matem
      yalnızlık çaresizlik umutsuzluk şaşkınlık hayret sürpriz teselli cesaret gayret çaba emek
      zahmet tahammül hoşgörü anlayış huy mizaç karakter kişilik kimlik benlik alışkanlık eğilim
      yetenek beceri marifet hüner deha ilham esin deneyim tecrübe bilgi cehalet erdem fazilet kusur
      hata yanılgı günah sevap iyilik kötülük güzellik çirkinlik doğruluk dürüstlük nezaket terbiye
      edep samimiyet içtenlik ciddiyet tevazu vefa ihanet hile kurnazlık aptallık delilik çılgınlık
      tembellik dalgınlık davranış tutum eda bakış gülüş gülümseme tebessüm kahkaha hıçkırık çığlık
      öpücük jest tepki refleks içgüdü dürtü güdü takıntı saplantı kompleks kuruntu

  # Speech, writing and learning
  - paradigm: noun
    open: true
    lemmas: >
      söz sözcük kelime laf lakırdı cümle tümce hece ses seda fısıltı mırıltı gürültü patırtı uğultu
      yankı sessizlik lisan lehçe şive gramer fiil sıfat zamir özne yüklem terim deyim atasözü anlam
      mana kavram tanım ad unvan lakap ifade anlatım üslup söylem söylev demeç beyan bildiri duyuru
      ilan haber mesaj ileti mektup zarf pul posta not soru cevap yanıt sohbet söyleşi röportaj
      diyalog münakaşa müzakere dedikodu söylenti rivayet iddia itiraz itiraf inkar iftira hakaret
      sitem şikayet eleştiri övgü iltifat alay şaka espri fıkra mizah öneri teklif tavsiye nasihat
      uyarı ikaz rica talep davet çağrı buyruk talimat komut yemin dua beddua selam veda teşekkür
      müjde yorum özet ayrıntı detay konu mevzu tema içerik başlık yazı satır paragraf sayfa kitap
      defter kalem silgi mürekkep dergi gazete manşet makale sözlük ansiklopedi broşür afiş katalog
      albüm belge rapor tutanak dilekçe imza damga etiket baskı basım yayın yayım basın medya nüsha
      çeviri tercüme önsöz dipnot alıntı kaynakça arşiv alfabe simge işaret şifre eğitim öğretim
      öğrenim tahsil ders kurs sınıf ödev sınav imtihan test karne diploma burs müfredat seminer
      konferans sempozyum panel kongre bilim felsefe mantık matematik geometri aritmetik fizik kimya
      biyoloji astronomi coğrafya jeoloji arkeoloji antropoloji sosyoloji psikoloji teknoloji
      ideoloji kuram teori hipotez ilke prensip kural yöntem yordam deney gözlem bulgu kanıt delil
      ispat analiz sentez çözüm formül denklem işlem fonksiyon problem önerme çıkarım olgu model
      şema grafik tablo harita istatistik anket buluş atom molekül elektron proton nötron element
      oksijen hidrojen karbon azot kütle radyasyon frekans titreşim basınç evrim tür paradigma
      öğreti doktrin

  # Arts, sport and belief
  - paradigm: noun
    open: true
    lemmas: >
      sanat zanaat kültür uygarlık medeniyet edebiyat yazın eser yapıt şiir dize mısra kafiye roman
      öykü hikaye masal destan efsane mit mitoloji anlatı kurgu biyografi otobiyografi piyes dram
      komedi trajedi sahne dekor kulis senaryo film gösteri temsil şov müzik şarkı türkü marş ezgi
      melodi beste nota ritim tempo makam konser koro orkestra senfoni opera bale dans halay caz pop
      çalgı enstrüman keman piyano gitar ut ney flüt davul zurna düdük çan portre heykel fotoğraf
      karikatür sergi koleksiyon tarz stil motif figür tasarım oyun eğlence şenlik şölen tören düğün
      nişan nikah balo piknik hediye armağan ödül madalya kupa spor futbol basketbol voleybol tenis
      güreş boks atletizm jimnastik kayak koşu yarış maç lig turnuva şampiyona olimpiyat antrenman
      idman top skor penaltı rekor tribün satranç tavla iskambil zar kumar piyango bilmece bulmaca
      din mezhep tarikat tanrı tanrıça ilah melek şeytan peri hayalet cennet cehennem ahiret kıyamet
      kader kısmet talih şans nasip mucize büyü fal nazar ibadet namaz oruç ezan abdest zekat sadaka
      ayet sure hadis vaaz fetva şeriat tövbe ayin put haç gelenek görenek töre tabu

  # State, law and war
  - paradigm: noun
    open: true
    lemmas: >
      hükümet iktidar muhalefet meclis parlamento senato kabine bakanlık başbakanlık başkanlık
      müdürlük müsteşarlık valilik belediye elçilik komutanlık genelkurmay savcılık kurum kuruluş
      kurul komisyon komite konsey heyet şura örgüt teşkilat dernek sendika birlik federasyon
      konfederasyon parti koalisyon şube kadro yönetim idare denetim bürokrasi siyaset politika
      diplomasi strateji taktik rejim cumhuriyet demokrasi monarşi krallık imparatorluk saltanat
      hanedan taht egemenlik bağımsızlık özgürlük hürriyet eşitlik adalet laiklik milliyetçilik
      sosyalizm komünizm kapitalizm faşizm liberalizm emperyalizm materyalizm devrim inkılap reform
      darbe isyan direniş eylem miting protesto grev boykot slogan pankart bayrak propaganda
      kampanya seçim oy referandum oturum toplantı kurultay gündem önerge tasarı yasa kanun anayasa
      tüzük yönetmelik genelge kararname mevzuat yetki görev sorumluluk yükümlülük statü rütbe atama
      tayin terfi istifa onay ruhsat veto ambargo yaptırım antlaşma sözleşme mutabakat pakt kamu
      nüfus göç kabile aşiret zümre mahkeme yargı dava duruşma celse sorgu soruşturma kovuşturma
      tahkikat iddianame temyiz beraat tahliye ceza idam infaz sürgün suç cinayet soygun hırsızlık
      gasp rüşvet yolsuzluk tecavüz taciz şiddet işkence dayak tokat tekme kavga dövüş terör suikast
      katliam soykırım çete mafya baskın ihbar firar kelepçe güvenlik emniyet asayiş istihbarat
      savaş barış ateşkes muharebe mücadele saldırı hücum taarruz harekat operasyon manevra tatbikat
      istila fetih zafer yenilgi ordu donanma filo tümen tugay tabur bölük müfreze askerlik siper
      mevzi pusu silah tüfek tabanca mermi fişek bomba mayın dinamit cephane namlu kılıç hançer
      mızrak ok kalkan zırh

  # Work and money
  - paradigm: noun
    open: true
    lemmas: >
      iş meslek uğraş mesai vardiya hizmet faaliyet etkinlik proje plan program girişim teşebbüs
      ekonomi ticaret sanayi endüstri tarım hayvancılık turizm inşaat sektör piyasa borsa şirket
      firma holding ortaklık kooperatif acente bayi marka patent reklam üretim imalat tüketim
      dağıtım ihracat ithalat alışveriş alım satım satış sipariş teslim stok kargo yük mal mülk
      mülkiyet servet miras hazine sermaye yatırım para döviz kur banknot fiyat değer bedel ücret
      maaş yevmiye prim ikramiye bahşiş harçlık kira aidat gelir gider kazanç zarar ziyan masraf
      harcama maliyet bütçe ödenek fon kredi faiz taksit mevduat hesap bilanço fatura makbuz çek
      bono tahvil hisse vergi muafiyet tarife indirim enflasyon devalüasyon iflas ihale pazarlık
      rekabet tekel arz tasarruf birikim sigorta tazminat teminat garanti ipotek haciz vade ciro
      kota kapasite verim verimlilik kalite performans istihdam işsizlik emeklilik yoksulluk
      zenginlik refah maliye finans finansman muhasebe beyanname matrah tahsilat bağış yardım destek
      katkı

  # Abstract words
  - paradigm: noun
    open: true
    lemmas: >
      varlık yokluk hayat yaşam yaşantı gerçeklik durum vaziyet koşul şart ortam olay hadise vaka
      macera serüven mesele sorun neden sebep gerekçe bahane mazeret vesile sonuç netice akıbet etki
      tesir faktör unsur öğe özellik ayrıcalık farklılık benzerlik ayrım çelişki karşıtlık ilişki
      bağlantı temas iletişim etkileşim uyum ahenk denge düzen sistem örgü bütünlük beraberlik
      işbirliği dayanışma dostluk arkadaşlık düşmanlık kardeşlik evlilik çocukluk gençlik yaşlılık
      insanlık kadınlık erkeklik annelik babalık çeşit tip kategori örnek numune istisna olanak
      imkan fırsat olasılık risk tehlike engel güçlük zorluk kolaylık çare önlem tedbir gerek
      gereksinim ihtiyaç lüzum zorunluluk mecburiyet önem kıymet fayda çıkar avantaj dezavantaj
      sakınca başarı başarısızlık gelişim değişim değişiklik dönüşüm oluşum yenilik artış düşüş
      yükseliş çöküş başlangıç bitiş giriş çıkış geliş gidiş dönüş geçiş iniş kalkış varış duruş
      yürüyüş hareket hamle atılım akış gidişat seyir devam tekrar takip arayış yaklaşım katılım
      kullanım yapım bakım onarım tamir hazırlık temizlik kuvvet kudret direnç gerilim gerginlik
      kargaşa karmaşa kaos karışıklık bela rezalet skandal hasar yıkım tahribat arıza eksiklik
      yetersizlik belirsizlik istikrar disiplin otorite itibar prestij şöhret ün şan imaj görüntü
      görünüm görünüş koku gizem işlev kapsam bağlam perspektif vizyon misyon kriter norm köken
      dayanak odak öncelik üstünlük saye uğur rağbet tesadüf rastlantı tespit kaset kod ritüel
      karşılık ziyaret randevu müdahale müracaat başvuru muamele münasebet nispet itina ikram ısrar
      ibret iade ibare icra ifşa ihtar ihtilaf ikna ikamet ilave iltica ima imha inşa intiba intihar
      intibak irtibat isabet israf istifade istismar itham izah izdiham kefalet kıyas mahiyet
      mahkumiyet maruzat memnuniyet meziyet muhabbet muhafaza muhakeme mukayese musibet müsaade
      müsabaka nezaret nüfuz rıza riayet sadet sarf sefalet sefa seferberlik selamet suret sükunet
      sürat şahsiyet tabir saadet tahrip tahsis takdim takdir takviye talan tanzim tasfiye tasnif
      tasvir tatmin taviz tebliğ tedarik teftiş tehir tekzip telafi telaffuz telkin temenni temin
      tenkit terk tertip teşhir teşkil tevkif teveccüh vazife vasıta vasiyet vaat velayet vekalet
      zaaf zaruret ziynet zihniyet adaptasyon aksiyon alternatif ambalaj avans bariyer blok bülten
      depozito dizayn efekt ekip ekol entegrasyon faz fenomen filtre format forum izolasyon jüri
      kariyer kombinasyon kondisyon konsept koordinasyon lisans lobi menü mod modül monolog
      motivasyon organizasyon organizma paradoks parametre platform potansiyel pozisyon profil
      prosedür reaksiyon referans rezerv rezervasyon seans sendrom servis sponsor staj stüdyo
      transfer trend ünite ütopya versiyon alarm aroma karizma sempati fantezi nostalji

  # Verbal nouns that have become nouns in their own right
  - paradigm: noun
    open: true
    lemmas: >
      açıklama anlaşma araştırma çalışma gelişme görüşme konuşma tartışma uygulama yarışma işletme
      deneme ödeme çatışma patlama

  # General vocabulary, A to D
  - paradigm: noun
    open: true
    lemmas: >
      abajur abanoz abartı abide abluka acayiplik acemilik açılım açılış açıklık açıortay adak adale
      adaş adaylık adliyeci aforoz ağda ağıt ahize ahlat aidiyet ajanda ajans akasya akçaağaç akide
      aklıselim akort akran akrobat aksaklık aksam aksan aksesuar aktar aktarım akvaryum alabora
      alaka alamet alaşım albeni aldatmaca alem aleyh alıcı alınganlık alıştırma alkış almanak
      altyapı altyazı alyans amblem amfi amigo amortisman anafor analoji anarşi anarşist anatomi
      anayol andaç anekdot anestezi angarya animasyon anlaşmazlık anons anormallik antika antoloji
      apolet aracı aracılık arabulucu arbede ardıç arena argo argüman ark arkalık arma armoni
      arpacık arzuhal asa asalet asfalt asistanlık askı ast asteğmen aşinalık atalet ataşe ateşçi
      atış atık atlas avam avlak av ayar ayraç ayrılık ayrımcılık aza azamet azar azık azman badana
      badire bağışıklık bağlaç bağlama bağlılık bağnazlık bahis baht bakiye bakıcı balçık balerin
      balıkçılık balya balyoz bandaj bandıra bando bankacılık banker barbunya barem basiret baskül
      başhekim başkaldırı başrol başyapıt başyazar batak batarya baygınlık bayındırlık bebeklik
      beceriksizlik beğeni bekaret bekleyiş belgesel bencillik benzetme bereket berraklık besmele
      bestekar beşer beyit beylik bezginlik bıkkınlık biçem bidon bilardo bildirge bileşen bileşik
      bileşim bilgelik bilgisizlik bilimci bilimsellik bilirkişi bilişim bilye binici birliktelik
      bireycilik bitim bitkinlik blöf bobin bohça bolluk bombardıman bordro borazan boyunbağı
      boyunduruk bozgun bozukluk böğürtü bölme branş brifing bronşit broş budak buğu buhran bukle
      buket bulamaç buluntu burgu burjuvazi buse butik buzul bünye büst büyükelçilik büyüteç cadı
      cahillik camekan camia canlılık cazibe cefa celp cemiyet cenin cenah cepken cereyan cerahat
      cevaz cımbız cıva cıvata cıvıltı cibinlik cihet cilve cinnet cins cirit coğrafyacı cumba cunta
      cübbe cüce cüret cüsse cüz cüzam çabukluk çağrışım çağdaşlık çakı çalım çalılık çalkantı
      çamlık çapa çapak çapul çardak çarık çarmıh çarpım çarpıntı çaput çaylak çekim çekingenlik
      çelenk çelme çeltik çengi çentik çeper çeşitlilik çeşni çetele çevreci çeyiz çığır çıkın
      çıkıntı çıngırak çıplaklık çıra çırpı çıt çıta çıtırtı çil çilingir çini çinko çizelge çizim
      çoğulculuk çokluk çomak çökelti çöküntü çömlek çöplük çözelti çuha çul çürüklük dağarcık dağcı
      dağınıklık daktilo dalavere dalgıç dalkavuk damacana danışmanlık dara darboğaz dargınlık darı
      darlık davacı davetiye dayanıklılık debdebe defile define defne dehliz deklarasyon dekorasyon
      dem demagoji denek denizcilik denklik densizlik departman dergah derslik despot devinim deyiş
      dikte dilbilim dilbilimci dimağ dinamizm dinamo dinleti dinginlik dinozor direktif direktör
      dirhem dirlik diriliş disko diyalektik dizge dizgi dizgin dizin doğaçlama dogma doktora
      doküman dokunulmazlık dokunuş dolambaç dolaşım dolgu dolunay domino doyum dozaj döküm döküntü
      döl dönemeç döngü döşeme draje dublaj duyarlık duyarlılık duyarsızlık duygusallık duyum düello
      dülger dümbelek dürüm düşkünlük düzenlilik düzensizlik düzine düzlük düzyazı

  # E to K
  - paradigm: noun
    open: true
    lemmas: >
      ebru ecnebi eczacılık edat edim efendilik efkar egzersiz egzoz eğe eğim ehemmiyet ehliyet
      ekipman eklenti ekoloji ekonomist eksper ekspres elek elem elyaf emanet emare emisyon emtia
      emzik encümen endam endeks engebe enginlik enkaz enlem enstantane entari entrika envanter
      epilepsi erginlik ergenlik erişim erk erkan erozyon esans esaret esenlik esirlik eskiz
      esneklik eşantiyon eşkal eşitsizlik eşlik eşraf etap etkililik evham evrensellik evsaf eyer
      ezber eziklik facia fail fakirlik falaka familya fanatizm fanus faraş farkındalık farz fasikül
      fatiha fayans fayton fazlalık feda fedai fedakarlık felek fenalık feragat ferahlık feraset
      ferman fermantasyon fetiş feveran fıkıh fırka fıskiye fıtık fıtrat fidanlık fide fidye figüran
      fihrist filika filinta fire firavun fiske fistan fitil fitne fiyaka fiyasko fizyoloji flama
      flaş flört fobi folklor formalite formasyon forma fosfor fosil fotokopi fötr fragman fuar
      fuhuş fukara fular funda furya gaf gaflet galeyan galibiyet gamze ganimet garez gariban gayda
      gazap gazel gazetecilik geçim geçerlilik geçerlik gelgit gemicilik genelev gerçekçilik gerdan
      gerdanlık gerdek gereklilik gergedan getiri gevezelik gezinti gıcırtı gına gıpta gırgır gıyap
      girdi girinti gişe giyotin giz gizlilik gocuk gofret gonca goril göçük gökdelen gölgelik gömü
      gönenç görelilik görgü görkem görüngü gösterge gösterim gösteriş gözdağı gözde gözenek gözetim
      gözlemci grafiker gramofon granit gravür guatr gurultu gübre güçsüzlük güdüm güfte güğüm gülle
      gülmece gülünçlük gümbürtü günce güruh gürz güvence güvensizlik güvenilirlik güvey güzergah
      haberci hacı hademe hafiflik hafiye hafriyat hainlik hakimiyet haklılık haksızlık halef halet
      halita halkçılık halter hamak hamburger hami hamiyet hane hanende hangar hapşırık hararet
      haraç harem hariciye harman hars hasılat haslet hassasiyet haşere haşhaş haşmet hatip hatır
      havacılık havadis havale havan havari havza haya haylazlık hazne hegemonya hengame hergele
      heybe heybet heyelan heyula hezeyan hezimet hınç hırdavat hırıltı hışırtı hıyanet hiçlik
      hidayet hikmet hilafet himaye himmet hipnoz hipodrom hissedar hissiyat hitabet hitap hiyerarşi
      hobi hokka homurtu hortlak horultu hoşnutluk hoşnutsuzluk hovarda höyük hububat hulasa hurafe
      hurda husumet husus hususiyet huşu hutbe huzme huzursuzluk hükümranlık hülya hümanizm hüviyet
      ıslah ıslahat ıslaklık ıslık ıssızlık ıstakoz ışıltı ızgara iane ibiş ibne ibrik icap icraat
      içgörü idealizm ifa iffet iflah ifrat iftar iftihar iğ iğde ihsan ihtimam ihtisas ihtişam
      ihtiyat ihtiva ihya ikametgah ikilem ikilik ikon iksir iktisatçı ilahiyat ilgisizlik ilik
      ilinti ilkellik illet ilmik iltimas imalathane imar imece imgelem imkansızlık imla imtiyaz
      inayet incelik indeks inisiyatif inilti inkişaf intizam inziva irin irtica irtifa iskan
      iskonto islim istavrit istem istif istihkam istihza istikrarsızlık istirham istiridye işkembe
      işleyiş işlik işportacı iştiyak itfaiye ithaf itki itidal iyimserlik izan izlek izmarit jaguar
      jargon jeneratör jeton jokey judo kabadayı kabalık kabarcık kabartma kabiliyet kabin kabristan
      kabza kaçamak kaçakçılık kaçış kadastro kadavra kadı kadırga kadran kafadar kafein kafile
      kafir kaftan kağnı kahin kahpe kahramanlık kaide kakül kaktüs kalas kalay kalıntı kalıtım
      kalibre kalpak kalsiyum kalyon kamara kambiyo kamçı kamelya kampana kamuflaj kanalizasyon
      kandil kangren kanguru kantar kantin kanyon kapan kaplıca kaporta kapris kapsül kaput
      karaborsa karafatma karaltı karamsarlık karantina kararlılık kararsızlık karavan karavana
      karayel kargı karine karmaşıklık karnaval karo kartel kartpostal kartvizit kasa kasatura kask
      kasık kasnak kast kasvet kaşe katar katedral katılık katran kauçuk kav kaval kavrayış kayın
      kayıtsızlık kaytan kayyum kazanım kazı kefaret kefe kefil kehanet kehribar kelam kelle kemençe
      kene kenevir kepçe kepek keramet kerata kerevet kerpeten kerpiç kertik kervan kervansaray kese
      kesinlik kesinti keskinlik keşkek keşmekeş kete kevgir kıble kıdem kıkırdak kılçık kılıf
      kımıltı kın kına kıpırtı kırbaç kırgınlık kırım kısıntı kıskaç kıssa kıstas kıtlık kıvanç
      kıvrım kıyım kıymık kızak kızamık kızartma kızılcık kifayet kinaye kip kirlilik kisve kitabe
      kitapçı kitapçık kitaplık klan klarnet klasör klip klişe klor klozet koçan kodaman kokoreç
      kolaj koleksiyoncu kolektör koli kolluk kolon koloni kolordu komedyen komisyoncu komodin
      komplo komposto kompozisyon komşuluk komuta komün konçerto kondüktör konfeksiyon konfor
      konjonktür konserve konservatuvar konsol konsolosluk konsorsiyum kontak kontenjan kontrat
      konuşmacı konvoy kopça kordon korkaklık korkuluk korse kort korteks kortej koruluk kot kovboy
      kovuk koz koza kozalak kozmetik köfteci kölelik körlük körük kösele köstebek köstek
      kötümserlik kraliyet kramp krater krem krema kriko kroki kronoloji kukla kul kulaç kulaklık
      kulluk kuluçka kulvar kumanda kumanya kumarhane kumbara kumpanya kumsal kundak kundura kupon
      kupür kura kurdele kurna kursak kurtarıcı kurtuluş kuruluk kurye kusmuk kuşet kuzgun küf küfe
      külah külçe külfet külliyat kümbet künye kürdan kürsü kürtaj küskünlük küspe küstahlık

  # L to Z
  - paradigm: noun
    open: true
    lemmas: >
      labirent lağım lahmacun lanet lapa lata latife laubalilik lav lavanta layiha lazer leh lehim
      lejyon leş levazım levye liderlik lif likidite limit linç linyit liret literatür loca logo
      lojman lokavt lonca lort lunapark macun madalyon madencilik mafsal magazin mağduriyet
      mağlubiyet maharet mahcubiyet mahfaza mahlukat mahmurluk mahpus mahremiyet mahrumiyet mahşer
      mahzen mahzur maiyet majeste makara maket maktul malikane malumat mama mamul mamut mancınık
      mandal mandıra mandolin maneviyat manga mani manifesto manivela manolya manzume maraton maraz
      marina marj markaj marmelat masaj maskara maske maskot maslahat masumiyet maşa maşrapa matara
      matbaa matkap matine maval mavna maytap mazbata mazgal meblağ mecal mecaz mecmua mecra medyum
      mefhum mehter mekik mektep melanet melankoli melodram memba memurluk memuriyet mendirek
      mengene menkıbe menopoz menşe menteşe menzil meram merasim merci merdane merhaba merhale
      mertebe mertlik mesire mesken mesuliyet meşakkat meşale meşguliyet meşin meşk meşrubat
      meşruiyet meşrutiyet meta metanet meteor meteoroloji metodoloji mevcudiyet mevta meymenet
      mezbaha mezuniyet mıh mıknatıs mıntıka mızıka miğfer mihrak mihrap mihver mika milis milliyet
      milyarder milyoner mimarlık mimik minyatür mirasyedi mis misafirlik misafirperverlik misilleme
      misket misyoner mizan mizansen modernlik modernizm moloz montaj morg moruk mozaik muamma
      muavin muhatap muhbir muhit muhteva muhtıra mukavele mukavemet mumya muska muson muşamba
      mutasyon mutsuzluk muvafakat mübadele mübalağa müdafaa müdavim müderris müessese müeyyide
      mühendislik mühimmat mühlet mükafat mükellefiyet mükemmellik mülakat mümin münazara müneccim
      müptela mürettebat müsamaha müsamere müsvedde müsteşar müştemilat mütalaa mütareke mütehassıs
      müzayede müzikal nadas nafaka nağme nahiye nakarat nakliye nakliyat nal nalın namzet nara
      narkoz narkotik naz nazariye nazır nebat nedamet nedensellik nefer nekahet neon nesne
      nesnellik neşriyat neşter netlik nevale nevi nevroz nikel nimet ninni nişancı nişasta niyaz
      nizam nizamiye nur nüans nükte nüve oba obje obüs odacı ofsayt oktav olgunluk oligarşi oluk
      olumsuzluk omurilik ondalık opsiyon ordugah org orkide ormancı ortaçağ ortopedi otağ otlak
      otomasyon otomotiv otopsi otostop oturak oya oylama oylum oynaş oyunculuk ozon ödenti ödün
      ödünç öğle öksüzlük ölümsüzlük öncül öncülük önderlik öngörü önsezi önyargı ören örf örs
      örtbas ötanazi ötüş övünç özdeşlik özdeyiş özenti özerklik özgeçmiş özgünlük özgüven özlük
      öznellik özveri paçavra padok pafta pahalılık paha palanga palas palavra palaz palet pandomim
      panayır pano panorama pansuman panter panzehir panzer papel papyon paraf parafin paranoya
      parantez paraşüt paravan parazit parıltı parke parkur parlaklık parodi parola parsel partizan
      pasaj paspas pastel patavatsızlık patiska patoloji pavyon payanda paydos paye paylaşım pazarcı
      pazarlama pedagoji pehlivan pelerin pelte pelüş penguen peni pergola perçem peruk pervane
      pestil peşkir peştamal petek peyzaj pezevenk pıhtı pırıltı piç pigment pikap pike pilaki
      pingpong pipet pislik piston piyade piyaz piyon plaket planlama platin plato plazma podyum
      poker polemik polen poliçe poliklinik ponpon popo porno portföy posa postal poster pota potin
      poz pozitivizm pranga pres prova provokasyon projektör proletarya prostat protez psikanaliz
      psikiyatri psikoz puding pudra punto püre pürüz püskül radyatör radyum rahle rahmet rakım
      raket rampa randıman rant raptiye raportör rasathane realite realizm rehabilitasyon rehavet
      rehberlik reis rejisör rekolte rektörlük rende repertuvar replik resepsiyon resif restorasyon
      retorik revaç revir revizyon revü reyon rezonans rimel ring riya romantizm romatizma rosto
      rozet römork rötar rötuş rulet rulo rumuz rutubet sabıka sabotaj sac saçak saçmalık sadelik
      sadizm saflık safra safsata sağduyu sağlamlık sahaf sahan sahanlık sahtekarlık sahur saik
      sakarin sakatlık saklambaç saksofon sal salamura salıncak salkım salya salyangoz samur
      sanatkar sanatoryum sancak sanrı sansar sansasyon sansür santra sap sapan sapkınlık sara
      sardalya sarhoşluk sarkaç sarnıç sarraf sarsıntı saten satıcı sav savunucu sayaç saydamlık
      saygınlık saygısızlık sayım sayman saz sazan sazlık sebat sebil secde seccade seciye seçki
      sedef sefaret sefir sekreterlik sekte selamlık selef selüloz sema semaver semer sempatizan
      semptom sendikacı serap sera serbestlik serenat seremoni serinlik serpinti sersemlik sertifika
      sertlik set sevecenlik sevkiyat seyis sezon sıçrayış sıklık sıla sıpa sırık sırma sıva sıyrık
      sızıntı sicil sicim sifon siftah sigortacı silahşor silsile siluet sima simetri simsar simya
      sinemacı sini sinüs siren sirk siyanür slayt sofa softa soğukkanlılık soğukluk solunum somya
      sonat sonda sondaj sonsuzluk sorumsuzluk sosyete soyluluk soytarı sömestr sömürge sömürü
      sömürgecilik söylence spekülasyon sperm spiral sprey stajyer stant statüko step steno strüktür
      suare subaylık suçluluk suflör sunak sundurma sunum sunuş suskunluk sübvansiyon sükse sükut
      sülük sülün sünger süngü sünnet süpermarket süprüntü süreklilik sürgü sürüm sürüngen süs
      süvari süveter süzgeç şablon şadırvan şaft şaheser şahadet şaibe şakırtı şaklaban şalgam şamar
      şamata şamandıra şanzıman şantaj şapırtı şarampol şarapnel şarjör şarküteri şarlatan şasi
      şatafat şayia şebboy şebek şecere şeffaflık şehadet şekerleme şempanze şerh şerif şezlong
      şıklık şıra şırıltı şilep şilte şirk şişkinlik şişmanlık şizofreni şose şövale taassup tabela
      tabiiyet tabip tablet tadilat tafsilat tahakküm tahakkuk tahayyül tahkim tahterevalli taife
      takas takke takla takoz takunya takdis talihsizlik talim talip tamah tambur tamim tamlama
      tampon tan tandır tanıklık tanıtım tanker tantana tango tapu taraça tarafsızlık tarh tarihçe
      tasavvuf taslak tasma tasvip taşeron taşımacılık taşkınlık tatlılık tatsızlık tav tayf tayyör
      taziye tazelik tazı tebaa tebeşir tebligat tecelli tecessüs teçhizat tedirginlik tedrisat
      teessüf teessür tef tefeci tefekkür teferruat tefrika tefsir tekabül tekerleme tekerrür teksir
      tekstil tekvando telakki teleferik telef telif tellal telsiz telve temaşa temayül tembih
      temettü teneffüs tenezzül tente terakki terane terbiyesizlik terennüm terkip terminoloji
      termos terörizm tersane terslik tesisat teslimat teslimiyet tespih teşrif tetik tetanos
      tevekkül tevkifat teyakkuz tez tezahür tezahürat tezkere tıkaç tıkırtı tılsım tımar tımarhane
      tını tıpa tıraş tırmık tırtıl tiftik tik tiksinti tim timsal tin tiner tiraj tiran tirbuşon
      titizlik tiyatrocu toka tokmak tolerans tomar tombala tomruk tonaj tonik tonoz topaç topak
      topluluk topuz torna torpido torpil tortu tosun totem toyluk tozluk trafo trampet transit
      triko trompet tufan tuhaflık tulum tulumba tuluat turna turnike tuş tutamak tutarlılık
      tutarsızlık tutsaklık tutuculuk tutukluluk tuval tuzluk tül tülbent tümsek türbin türev tütsü
      ucube ucuzluk uçkur uçurtma uğrak ukalalık ukde ulak ulema umum umur unutkanlık urgan us usanç
      ustalık utangaçlık utku uyak uygunluk uykusuzluk uyruk uyumsuzluk uyuşmazlık uyuşukluk uzam
      uzantı uzmanlık üfürük ülkü ümmet ünlem ünvan üre üreteç üretkenlik ürküntü üstyapı üyelik
      vaftiz vahamet vahşet vaiz vakar vakum valf vampir vanilya vantilatör varak varoluş varyant
      vaşak vatandaşlık vatanseverlik vazelin vecize vefat vektör veliaht velvele veraset vernik
      vesayet vesika vestiyer vesvese vezne vızıltı viyadük vinç virane virgül virtüöz vitray vizite
      vizon volta voltaj vuku vukuat vurgu vurgun vuruş yabancılık yadigar yafta yağma yağmurluk
      yakamoz yakarış yalak yaldız yalıtım yalpa yamyam yanılsama yanlışlık yankesici yapağı yapboz
      yar yaradılış yaramazlık yaratıcılık yaratık yaratılış yardakçı yarışmacı yasama yaşmak
      yatakhane yatkınlık yatır yaver yaygara yayıncılık yayık yazarlık yazgı yazıcı yazıhane yazık
      yazım yazıt yazlık yele yelkovan yelpaze yemekhane yemeni yemlik yeniçeri yergi yerleşim
      yeşillik yeterlik yeterlilik yeti yetimhane yetkinlik yığıntı yılgınlık yıkıntı yırtmaç
      yiğitlik yitim yobaz yoga yoksunluk yonca yonga yontu yortu yosma yönerge yönelim yöneliş
      yufka yular yumru yumuşaklık yutak yuvarlaklık yücelik yükseköğretim yüksük yüzgeç yüzücü
      zabit zağar zahire zakkum zalimlik zamane zamanlama zampara zanaatkar zangoç zaptiye zarafet
      zat zatürre zayıflık zayiat zebani zebra zelzele zemberek zembil zemheri zencefil zenci zeplin
      zerdali zerzevat zevat zeybek zıkkım zılgıt zımba zımpara zıpkın zırva zift zifir zikzak zina
      zoka zooloji zorba zorbalık zula züğürtlük zürriyet

  # Adverbs of time that are nouns when they are inflected (öncesinde, şimdiye)
  - paradigm: noun
    open: true
    lemmas: >
      önce sonra şimdi
