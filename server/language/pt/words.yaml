abbreviations: >-
  vc=voce, vcs=voces, pq=por que, porque=por que, q=que, oq=o que, oque=o que, tb=tambem,
  tbm=tambem, mto=muito, mt=muito, mta=muita, hj=hoje, td=tudo, tds=todos, n=nao, nn=nao, naum=nao,
  qdo=quando, qnd=quando, qto=quanto, qnto=quanto, qtos=quantos, qts=quantos, qtas=quantas,
  qntos=quantos, qntas=quantas, ql=qual, pra=para, pro=para o, p=para, ta=esta, to=estou, tao=estao,
  eh=e, cmg=comigo, msm=mesmo, dps=depois, agr=agora, pfv=por favor, pf=por favor, obg=obrigado,
  vlw=valeu, blz=beleza, ngm=ninguem, algm=alguem, nd=nada, gnt=gente, prof=professora,
  oftalmo=oftalmologista, dr=medico, dra=medica, cm=com, haver=a ver, vdd=verdade, inxerga=enxerga,
  encherga=enxerga, enchergar=enxergar, enchergando=enxergando, inxergar=enxergar,
  inxergando=enxergando, enchergo=enxergo, vizao=visao, doeno=doendo, veno=vendo
stopWords: >-
  o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos por pelo pela pelos
  pelas para com e ou mas se ja la ai aqui ne eu me mim meu minha meus minhas nosso nossa nossos
  nossas voce voces seu sua ele ela eles elas dele dela deles delas nele nela lhe isso isto esse
  essa esses essas este esta desse dessa disso nisso nesse nessa aquele aquela ser sao era foi foram
  sera seria sou somos estar estou estao estava estamos ter tem tenho temos tinha teve ha vai vao
  vou nao sim tambem muito muita bem so mesmo entao assim tal tipo favor obrigado obrigada oi ola
  gente afinal que
everydayWords: >-
  qual quais como quando onde quem quanto quantos quantas enquanto desde ate depois antes durante
  ainda sempre nunca vezes vez geralmente normalmente costuma agora hoje ontem amanha recentemente
  logo semana mes ano anos dia tempo primeiro dois duas tres cada todo toda todos tudo outro outra
  mais menos pouco grande pequeno maior maioria algum alguma nenhum criança filho filha menino
  menina bebe marido esposa mae pai pais familia pessoa alguem ninguem paciente avo sogra amiga
  medico medica doutor dizer disse diz dizem falar falou falaram perguntar explicar explica saber
  sei sabe achar acho entender entendi ouvi li vi ver olhar encontrar querer quero queria precisar
  precisa preciso pode podem posso poder fazer faz fez feito dar da deu ficar fica ficou deixar ir
  vir vem acontece significa chama usar ajudar ajuda pediu passou marcou recebemos consegue moramos
  moro serve pergunta duvida resposta informacao palavra simples jeito forma parte exemplo noticia
  internet artigo site laudo bom boa ruim mal melhor certo verdade realmente normal comum possivel
  novo diferente principal geral exatamente oficial dificil facil direito coisa algo nada sem sobre
  entre casa fora talvez doença diagnostico problema condicao caso kcnv2 retinopatia olho enxergar
  visao afeta causa relacao ligado preocupada numero porcentagem cento existe existem conhecido
  total lista dica dados atualmente colocar botar pessoal aquele aquela aquilo acaba acabar chegar
  chega levar leva pegar tirar comecar gostaria sentido desculpa boba vergonha resumindo rapido
  direitinho sinceramente apenas tanto tanta sobrinho sobrinha neta vizinha google forum comentou
  contou mandou escrito parece parecer trazer traz tendo sendo fosse seja estiver tiver poderia
  deveria deve devo porem embora alem entao contra atraves vários passei achando disponivel mandar
  saiu dicas dez cinco quatro seis daqui la basicamente considerado nesses nessas desses dessas pros
  pras relatam conheci tivesse meio neto enteado gemeos senhora idosa terceiro conta recem fomos
  atual
synonyms:
  visao: vista, visual
  erg: eletrorretino*, eletroretino*
  terapiagenica: terapia*/tratamento genic*/genetic*, geneterapia, terapia do/de gene
  mutacao: >-
    mutac*, variante*, defeito*, falha genetica, erro no gene, erro* de digitacao, erro* genetico*,
    alterac* genetica*, alterac* no/do gene
  hereditario: heredit*, herda*, heranca, puxou
  piora: >-
    pior*, progress*, progrid*, progred*, degenerativ*, agrav*,
    visao ~ caindo/cai/diminuindo/baixando
  nistagmo: >-
    olh* ~ trem*/balanc*/danc*/mexe*/pula*, trem* ~ olh*, olh* ~ para quiet*,
    olh* ~ mexer/mexendo/oscil*/vibr*/correndo
  fotofobia: >-
    sensi* ~ luz/claridade/sol, luz/claridade/sol ~ incomod*,
    incomod*/aguenta/suporta/foge/odeia ~ luz/claridade/sol,
    fech*/apert*/franz* ~ sol/claridade/luz, luz/sol/claridade ~ doi/machuca/arde,
    escond*/tamp*/tap*/cobr* ~ rosto/olho*/cara ~~ sol/luz/claridade, aversao ~ luz,
    intoleran* ~ luz, cegueira diurna
  nictalopia: >-
    cegueira noturna, visao noturna, enxerg*/ver/ve ~ escuro/noite, escuro/noite ~ enxerg*,
    tropec*/esbarr*/dificuldade ~ escuro/noite/penumbra, adaptacao ao escuro
  cegueira: cego, cega, cegos, cegas, cegar
  miopia: miope*
  estrabismo: vesg*, estrabic*, zarolh*, olh* tort*/desvi*/entort*
  daltonismo: dalton*
  cor: cores
  remedio: medicament*, medicac*
  tratamento: tratar, trata, tratavel, tratam, tratada, tratado, tratamentos
  chance: probabilidade*, risco*, possibilidade
  gravidez: gravida, gestac*, gestante, engravid*
  exame: teste, testes, exames
  pesquisador: cientista*, pesquisadores
  camundongo: rato, ratos, ratinho*
  doi: dor, doer, dolor*, indolor, machuca
  medico: oftalmologista*, oculista
  professor: professor*
  escola: colegio, escolinha
  portador: portador*, carreg* ~ gene/mutac*
  irmao: irma, irmas, irmaos, irmaozinho
  descoberta: descobert*, descobriram, descobriu
  raro: rara, raras, raros, raridade, rarissim*
  gratuito: gratis, de graca, gratuit*
  supernormal: super/supra normal, supranormal, supernorma*
  ensaio: estudo*/pesquisa*/teste*/ensaio* clinic*
  eua: estados unidos
  nacao: paises
  cura: curar, curavel, incuravel
  bebe: nenem, nene, bebezinho, recem nascido, lactente
  olho: olhinho*
  doenca: enfermidade, molestia
  claridade: luminosidade, clarao, brilho
  sinal: sinais
  ano: aninho*
  crianca: criancinha*, pequenos, guri, guria
  humanos: em pessoas/gente
  culpa: culpad*, culpando, culpo
  comecar: inicia*, comec*
  estavel: estabiliz*, estaciona*, se mantem, fica igual/parad*, estacionari*, nao progressiv*
  inteligencia: intelect*, cognit*, deficiencia mental/intelectual, retardo
  pequena: miuda*, miudinh*, pequeninin*
  recuperar: devolv*, restaur*, reverte*, revert*, reversao
  nascenca: congenit*, desde que nasce*, nasce com
  tunel: tubular
  anoitecer: fim da tarde, entardecer, fim de tarde
  fase: etapa*, estagio*
  colega: coleguinha*, amiguinho*
  rins: rim, renal, renais
  perceber: notar, reparar
  refracao: refrativ*, refracional, ametropi*
  nome: nomenclatura, denominac*, terminologia
  contagiosa: contagi*, transmissivel, infeccios*
  aconselhamento: aconselhament*, consulta genetica
  sexo: genero, sexos
  cabeca: cabecinha*
  prevalencia: incidencia
  aparelho: dispositivo*, engenhoca*, geringonca*
  objetivo: meta, finalidade, intuito, proposito
  parente: familiares, parentes, parentada
personalWords: >-
  meu minha meus minhas nosso nossa nossos nossas
kinWords: filho filha marido esposa neto neta
