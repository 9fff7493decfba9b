# Names. A name that is also a common word (Deniz, Umut) stands in both lists, and its capital decides.
words:
  # Men
  - paradigm: name
    class: given-name
    open: true
    lemmas: >
      Abdullah Adem Adnan Ahmet Akif Ali Alp Alper Arda Arif Atilla Aydın Ayhan Aziz Bahadır Barış
      Baran Bayram Bekir Berk Bilal Burak Burhan Bülent Cahit Can Caner Celal Cem Cemal Cemil Cengiz
      Cenk Cevat Cevdet Cihan Coşkun Cüneyt Çetin Davut Doğan Dursun Ekrem Emin Emre Ender Engin
      Enver Ercan Erdal Erdem Erdoğan Eren Ergün Erhan Erkan Erol Ersin Ertuğrul Faruk Fatih Fazıl
      Fehmi Ferhat Ferit Fethi Fevzi Fikret Fuat Galip Gökhan Güven Hakan Hakkı Haldun Halil Halit
      Haluk Hamdi Hamit Harun Hasan Haydar Hayri Hikmet Hilmi Hulusi Hüseyin Hüsnü İbrahim İhsan
      İlhan İlker İlyas İrfan İsa İskender İsmail İsmet İzzet Kaan Kadir Kamil Kazım Kemal Kenan
      Kerem Koray Levent Lütfi Mahir Mahmut Mehmet Melih Memduh Mert Mesut Mete Metin Mithat Muammer
      Muhammed Muharrem Muhsin Murat Musa Mustafa Muzaffer Mümtaz Naci Nail Namık Nazım Necati
      Necdet Necip Necmettin Nedim Nejat Nevzat Nihat Niyazi Nuri Nurettin Oğuz Okan Oktay Onur
      Orhan Osman Ozan Ömer Önder Özcan Özgür Rafet Ramazan Rasim Rauf Recep Refik Remzi Reşat
      Rıdvan Rıfat Rıza Sabahattin Sabri Sadık Sadri Sait Salih Sami Sedat Sefa Selahattin Selçuk
      Selim Semih Serdar Serhat Serkan Sezai Sinan Suat Süleyman Şaban Şahin Şakir Şevket Şükrü
      Tahir Tahsin Talat Tamer Taner Tarık Tayfun Tayyip Tekin Tevfik Timur Tolga Tuncay Turan
      Turgay Turgut Turhan Ufuk Uğur Umut Ümit Vedat Vehbi Veli Veysel Volkan Yahya Yakup Yalçın
      Yaşar Yavuz Yılmaz Yunus Yusuf Yüksel Zafer Zeki Ziya Abbas Abidin Adil Affan Agah Akın
      Alaattin Alparslan Altan Asım Ata Atıf Atila Avni Aybars Aydoğan Aykut Aytaç Aytekin Azmi Baha
      Bahattin Bahri Baki Barbaros Basri Batuhan Bedir Bedri Behçet Behzat Beşir Birol Bora Buğra
      Burhanettin Cafer Cavit Celalettin Celil Cemalettin Cezmi Cihat Cumhur Çağatay Çağlar Devrim
      Dinçer Doruk Dündar Edip Efe Ejder Emrah Emrullah Enis Eray Erdinç Ergin Erman Ertan Esat
      Eşref Ethem Eyüp Fahrettin Fahri Faik Ferdi Feridun Ferruh Feyzi Fikri Fırat Furkan Gani
      Gökmen Göksel Güngör Gürbüz Gürkan Gürsel Habib Halim Hamza Hayati Hayrettin Hıdır Hıfzı
      Hidayet Hurşit Hüsamettin İdris İlhami İlkay İlter Kasım Kaya Kerim Korkut Kubilay Kudret
      Kürşat Latif Macit Mansur Mazhar Mecit Memet Menderes Mevlüt Muhittin Mukadder Münir Müslüm
      Müştak Nabi Nadir Nafiz Naim Nasrettin Nasuh Nazif Nazmi Necmi Neşet Nezih Nizamettin Nuh
      Numan Nurullah Nusret Oğuzhan Olcay Orçun Özer Özkan Peyami Ragıp Rahmi Raif Ramiz Raşit Recai
      Reha Resul Reşit Ruhi Rüstem Rüştü Sabit Sacit Sadettin Sadi Sadullah Saffet Saim Salim Samet
      Samim Sarp Savaş Selami Sencer Sermet Sertaç Servet Seyfi Seyit Sezgin Sıtkı Sırrı Soner Suphi
      Sururi Şefik Şemsettin Şenol Şeref Şerif Şevki Şinasi Taha Talip Tanju Tayyar Temel Teoman
      Tufan Tuğrul Tunç Tuncer Türker Utku Ünal Ünsal Vahit Vasfi Vecdi Vural Yasin Yekta Yener
      Yiğit Zekeriya Zihni Zülfü

  # Women
  - paradigm: name
    class: given-name
    open: true
    lemmas: >
      Arzu Aslı Asuman Ayla Aylin Aynur Aysel Aysun Ayşe Ayşegül Ayten Bahar Banu Başak Belgin Berna
      Betül Burcu Canan Cemile Ceren Çiğdem Defne Demet Deniz Derya Didem Dilek Duygu Ebru Ece Eda
      Elif Emel Emine Esin Esma Esra Ezgi Fadime Fatma Feride Feriha Figen Filiz Funda Füsun Gamze
      Gizem Gonca Gönül Gül Gülay Güler Gülsüm Gülşen Gülten Hacer Hale Halide Handan Hande Hatice
      Havva Hülya İnci İpek İrem Jale Kezban Lale Latife Leman Leyla Makbule Melek Meliha Melike
      Meltem Meral Merve Meryem Mine Müge Müjgan Nalan Naz Nazan Nazlı Necla Nermin Neriman Nesrin
      Neşe Nevin Nihal Nilgün Nilüfer Nur Nuran Nuray Nurten Oya Özge Özlem Pelin Perihan Pınar
      Rabia Reyhan Saadet Sabiha Safiye Seda Seher Selin Selma Sema Semra Serap Serpil Sevda Sevgi
      Sevil Sevim Sezen Sibel Songül Suna Suzan Şebnem Şermin Şule Tansu Tuba Tuğba Tülay Tülin
      Türkan Ülkü Yasemin Yeliz Yeşim Zehra Zerrin Zeynep Zuhal Zübeyde Adile Afet Ahu Alev Aliye
      Asiye Asya Aycan Ayça Ayfer Aygül Aysu Ayşen Azize Azra Bedia Begüm Behice Belkıs Bengi Beril
      Berrin Beyza Bihter Bilge Binnaz Birgül Birsen Buket Cahide Cansu Ceyda Çağla Damla Dicle
      Dilara Dürdane Ela Elvan Esen Fahriye Fatoş Fazilet Ferda Feyza Fikriye Firdevs Fulya Gaye
      Gökçe Gözde Gülbahar Gülden Gülizar Gülnur Gülseren Günay Güzide Güzin Hafize Halime Hamide
      Hanife Hasibe Hayriye Hicran Hilal Huriye Işıl Işık İclal İdil İlknur Kadriye Kamile Kevser
      Kübra Lamia Lütfiye Macide Mahinur Mediha Mehtap Melahat Melda Melis Menekşe Mihriban Mualla
      Muazzez Münevver Müzeyyen Naciye Nadide Nagehan Nazife Nazmiye Nebahat Nergis Neslihan Nezahat
      Nigar Nil Nimet Nuriye Nurcan Nurgül Nükhet Pakize Pervin Piraye Rahime Rana Remziye Rukiye
      Rüya Sabahat Sabriye Saime Sakine Saliha Sanem Saniye Selen Selda Semiha Sena Senem Sevgül
      Sevinç Sevtap Sıdıka Simge Sinem Süheyla Sultan Şaziye Şefika Şenay Şengül Şerife Şirin Şükran
      Şükriye Tijen Tomris Tuğçe Ulviye Ümran Vildan Yağmur Yelda Yonca Zekiye Zeliha Ziynet Züleyha

  # Surnames, and people of history
  - paradigm: name
    class: surname
    open: true
    lemmas: >
      Atatürk İnönü Bayar Demirel Ecevit Özal Erbakan Çiller Türkeş Baykal Bahçeli Sezer Evren
      Denktaş Demir Çelik Yıldız Yıldırım Öztürk Özdemir Arslan Aslan Kılıç Çakır Koç Kurt Şimşek
      Polat Korkmaz Karaca Aksoy Aktaş Güneş Bozkurt Keskin Avcı Sabancı Eczacıbaşı Pamuk Nesin
      Tanpınar Mevlana Fuzuli Karacaoğlan Kanuni Abdülhamit Allah Aristoteles Aristo Platon Sokrates
      Descartes Kant Hegel Marx Marks Engels Lenin Stalin Hitler Napolyon Newton Galileo Galilei
      Kopernik Kepler Einstein Darwin Freud Nietzsche Shakespeare Dostoyevski Tolstoy Kafka Mozart
      Beethoven Picasso Bush Clinton Putin Saddam John George Michael David Paul Peter Robert James
      William Thomas Richard Charles Mary Maria Anna Acar Akbaş Akbulut Akçay Akgül Akgün Akman Aksu
      Akyol Akyüz Albayrak Alkan Altay Altun Altıntaş Arıkan Atalay Ateş Aydemir Aygün Balcı Başaran
      Bayraktar Bektaş Bilgin Bulut Candan Çakmak Çelebi Çetinkaya Demirci Demirtaş Derviş Dinç
      Durmuş Duran Ekinci Eroğlu Ersoy Ertürk Gökçek Gültekin Gümüş Gündüz Gürsoy Kahraman Kaplan
      Kara Karabulut Karadağ Karakaya Karakuş Karataş Kartal Kayaalp Kocaman Köksal Köse Mumcu Oral
      Özbek Özçelik Özen Öz Sağlam Sarıkaya Soysal Sönmez Şen Şener Taşkın Toprak Tunalı Türkmen
      Uçar Ulusoy Uysal Uzun Ünlü Varol Yaman Yazıcı Yücel Albert Alexander Andre Anton Arthur Carl
      Daniel Edward Elizabeth Frank Franz Friedrich Hans Henry Jack Jacques Jean Joseph Karl Louis
      Martin Max Michel Pierre Tom Tony Victor

  # Provinces and towns of Turkey
  - paradigm: name
    class: place-name
    open: true
    lemmas: >
      Adana Adıyaman Afyon Ağrı Aksaray Amasya Ankara Antalya Ardahan Artvin Balıkesir Bartın Batman
      Bayburt Bilecik Bingöl Bitlis Bolu Burdur Bursa Çanakkale Çankırı Çorum Denizli Diyarbakır
      Düzce Edirne Elazığ Erzincan Erzurum Eskişehir Gaziantep Antep Giresun Gümüşhane Hakkari Hatay
      Iğdır Isparta İstanbul İzmir Kahramanmaraş Maraş Karabük Karaman Kars Kastamonu Kayseri
      Kırıkkale Kırklareli Kırşehir Kilis Kocaeli Konya Kütahya Malatya Manisa Mardin Mersin Muğla
      Muş Nevşehir Niğde Ordu Osmaniye Rize Sakarya Samsun Siirt Sinop Sivas Şanlıurfa Urfa Şırnak
      Tekirdağ Tokat Trabzon Tunceli Uşak Van Yalova Yozgat Zonguldak İzmit Adapazarı Antakya
      İskenderun Tarsus Alanya Bodrum Marmaris Fethiye Kuşadası Ayvalık Bergama Efes İznik Gebze
      Bandırma Gelibolu Safranbolu Beyoğlu Beşiktaş Kadıköy Üsküdar Şişli Bakırköy Sarıyer Beykoz
      Eminönü Sirkeci Taksim Karaköy Ortaköy Galata Nişantaşı Sultanahmet Beyazıt Maltepe Pendik
      Bostancı Yeşilköy Topkapı Dolmabahçe Ayasofya Haliç Boğaziçi Çankaya Kızılay Keçiören Anadolu
      Trakya Rumeli Ege Akdeniz Karadeniz Marmara Kapadokya Çukurova Toros Uludağ Kızılırmak Meriç

  # The world
  - paradigm: name
    class: place-name
    open: true
    lemmas: >
      Türkiye Avrupa Afrika Amerika Avustralya Antarktika Ortadoğu Balkanlar Kafkasya Mezopotamya
      Sibirya Almanya Fransa İngiltere Britanya İtalya İspanya Portekiz Hollanda Belçika İsviçre
      Avusturya İsveç Norveç Danimarka Finlandiya İrlanda İskoçya Polonya Macaristan Romanya
      Bulgaristan Yunanistan Arnavutluk Makedonya Kosova Bosna Sırbistan Hırvatistan Yugoslavya
      Rusya Ukrayna Kırım Gürcistan Ermenistan Azerbaycan Kazakistan Özbekistan Türkmenistan
      Kırgızistan Kıbrıs Girit Rodos İran Irak Suriye Lübnan Ürdün İsrail Filistin Arabistan Kuveyt
      Katar Yemen Mısır Libya Tunus Cezayir Fas Sudan Somali Afganistan Pakistan Hindistan Çin
      Japonya Kore Vietnam Endonezya Malezya Moğolistan Kanada Meksika Küba Brezilya Arjantin Şili
      Londra Paris Berlin Roma Madrid Viyana Brüksel Amsterdam Kopenhag Stockholm Cenevre Lozan
      Strasbourg Münih Frankfurt Hamburg Köln Venedik Milano Atina Selanik Sofya Belgrad Budapeşte
      Prag Varşova Moskova Bakü Tahran Bağdat Musul Kerkük Basra Şam Halep Beyrut Kudüs Mekke Medine
      Kahire Lefkoşa Pekin Tokyo Washington New York Chicago Tuna Atlantik Pasifik Osmanlı Selçuklu
      Bizans Hitit Sümer Sovyet Mars Venüs Jüpiter

  # Institutions, firms and books
  - paradigm: name
    class: organisation
    open: true
    lemmas: >
      Yargıtay Danıştay Sayıştay Galatasaray Fenerbahçe Trabzonspor Hacettepe Bilkent Pentagon
      Kremlin Vatikan Google Microsoft Ford Mercedes Renault Toyota Kuran İncil Tevrat İslam
      Rönesans Nobel

  # Abbreviations, which the treebank counts as nouns
  - paradigm: abbreviation
    class: abbreviation
    open: true
    lemmas: >
      TBMM TC ABD AB BM NATO IMF UNESCO OECD AİHM KKTC SSCB CHP AKP MHP DSP DYP HDP PKK TSK MİT MGK
      YÖK YSK RTÜK TRT THY PTT SSK SGK DPT DSİ TCDD TÜBİTAK TÜSİAD TOBB DİSK ODTÜ TCK KDV ÖTV KİT
      GSMH CIA FBI BBC CNN DNA AIDS TL TV CD km kg cm mm vb vs Dr Prof Doç
