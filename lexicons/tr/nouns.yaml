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
      hudut haydut barut velet yiğit züğürt fert fesat hasat istidat itimat iktisat kement levent
      metot periyot standart stat ebat efrat tezat üstat cellat asit oksit dioksit lahit mürşit
      kağıt divit ifrit vaat

  # A stop softens although the stem is short.
  - paradigm: noun-soft
    open: true
    lemmas: >
      uç güç öç taç harç borç burç tunç kap dip cep garp cenk renk denk gök kulp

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
      saat dikkat hakikat şefkat menfaat kanaat itaat cemaat ziraat seyahat istirahat kabahat sıhhat
      sadakat liyakat takat refakat belagat şefaat sefahat lügat hal harf rol gol kontrol petrol
      alkol protokol sembol idol kabul usul mahsul meşgul meçhul mesul resul ampul hayal ihtimal
      ihmal ihtilal işgal istiklal istikbal hilal helal misal sual cemal kemal ithal ihlal imal
      ikmal iptal infial intikal ikbal ideal moral metal mineral festival general amiral kristal
      terminal santral final sinyal materyal lokal mahal emsal zeval vebal meal iştigal intihal
      metropol monopol parabol hiperbol kolesterol etanol hol golf vals sulh idrak emlak iştirak

  # Front vowels, and the stop softens.
  - paradigm: noun-front-soft
    open: true
    lemmas: >
      kalp harp darp vaat

  # The last vowel drops before a vowel.
  - paradigm: noun-drop
    open: true
    lemmas: >
      ağız alın burun boyun karın göğüs beyin omuz oğul gönül bağır beniz geniz koyun akıl asıl asır
      aciz cisim cürüm devir emir fasıl fikir hacim hapis hüküm hüzün ilim isim izin kabir kadir
      kasır kahır keşif keyif kibir kısım lütuf metin mühür nakil nefis nehir nesil nesir nutuk ömür
      özür resim sabır sihir şahıs şehir şekil şükür tavır ufuk vakit vakıf vasıf zehir zihin zikir
      zulüm hayır hışım hasım kavim kavis misil rehin azim hazım küfür nabız ıtır cebir fecir kesir
      defin böğür uğur

  # The last vowel drops and the stop softens.
  - paradigm: noun-drop-soft
    open: true
    lemmas: >
      kayıp kayıt nakit akit ahit kasıt zabıt kutup

  # The last consonant doubles.
  - paradigm: noun-double
    open: true
    lemmas: >
      hak his af zan zam sır hat ret tıp şer haz üs fen hac zıt cet şık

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
      aile ana anne baba ata dede nine anneanne babaanne büyükanne büyükbaba torun kardeş ağabey abi
      abla bacı amca dayı hala teyze yenge enişte yeğen kuzen gelin kaynana kaynata kayınvalide
      kayınpeder kayınbirader baldız görümce elti bacanak dünür karı zevce valide peder birader
      hemşire ebeveyn akraba hısım sülale soy kuşak çocuk bebek bebe oğlan velet yetim öksüz adam
      insan kişi birey hanım bey bayan bay efendi hanımefendi beyefendi hatun herif arkadaş yoldaş
      ahbap sırdaş meslektaş vatandaş yurttaş hemşeri misafir konuk ziyaretçi sahip mirasçı varis
      veli vasi rakip yandaş taraftar üye aday kurban tanık şahit sanık zanlı mahkum hükümlü tutuklu
      rehine mülteci sığınmacı turist yolcu yaya seyirci izleyici dinleyici okur okuyucu müşteri
      tüketici üretici kullanıcı katılımcı seçmen abone kiracı sakin halk millet ulus toplum ahali
      kitle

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
      boğaz gırtlak sakal bıyık kol dirsek bilek el avuç parmak başparmak tırnak sırt bel göbek meme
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
      televizyon anten uydu kamera video teyp plak mikrofon hoparlör radar robot pil akü kablo tel
      priz fiş şalter devre pompa vana boru hortum çekiç çivi vida tornavida pense testere balta
      keser kazma kürek orak tırpan saban makas jilet ustura halat zincir kanca çengel olta kafes
      tuzak terazi tartı cetvel pergel pusula dürbün mercek mikroskop teleskop termometre tekerlek
      teker dişli yay sopa değnek çubuk kazık levha plaka tüp varil depo madde malzeme hammadde
      cevher kum çakıl kil çamur harç çimento kireç alçı tuğla kiremit kereste odun kütük talaş boya
      cila zamk tutkal benzin mazot gaz doğalgaz yakıt enerji elektrik akım buhar duman is kül kor
      alev kıvılcım köz pas toz kir leke köpük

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
      liste grup öbek çoğunluk azınlık biçim form kalıp çizgi nokta açı üçgen kare dikdörtgen çember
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
      sürat şahsiyet taahhüt tabir tahrip tahsis takdim takdir takviye talan tanzim tasfiye tasnif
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
