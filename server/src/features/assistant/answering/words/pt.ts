import type { WordLists } from './vocabulary';

export const WORDS_PT: WordLists = {
  abbreviations: `vc=voce, vcs=voces, pq=por que, porque=por que, q=que, oq=o que, oque=o que,
    tb=tambem, tbm=tambem, mto=muito, mt=muito, mta=muita, hj=hoje, td=tudo, tds=todos, n=nao,
    nn=nao, naum=nao, qdo=quando, qnd=quando, qto=quanto, qnto=quanto, qtos=quantos, qts=quantos,
    qtas=quantas, qntos=quantos, qntas=quantas, ql=qual, pra=para, pro=para o, p=para, ta=esta,
    to=estou, tao=estao, eh=e, cmg=comigo, msm=mesmo, dps=depois, agr=agora, pfv=por favor,
    pf=por favor, obg=obrigado, vlw=valeu, blz=beleza, ngm=ninguem, algm=alguem, nd=nada,
    gnt=gente, prof=professora, oftalmo=oftalmologista, dr=medico, dra=medica, cm=com, haver=a ver,
    vdd=verdade, inxerga=enxerga, encherga=enxerga, enchergar=enxergar, enchergando=enxergando,
    inxergar=enxergar, inxergando=enxergando, enchergo=enxergo, vizao=visao, doeno=doendo,
    veno=vendo`,
  stopWords: `o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos por
    pelo pela pelos pelas para com e ou mas se ja la ai aqui ne eu me mim meu minha meus minhas
    nosso nossa nossos nossas voce voces seu sua ele ela eles elas dele dela deles delas nele
    nela lhe isso isto esse essa esses essas este esta desse dessa disso nisso nesse nessa aquele
    aquela ser sao era foi foram sera seria sou somos estar estou estao estava estamos ter tem
    tenho temos tinha teve ha vai vao vou nao sim tambem muito muita bem so mesmo entao assim tal
    tipo favor obrigado obrigada oi ola gente afinal que`,
  everydayWords: `qual quais como quando onde quem quanto quantos quantas enquanto desde ate depois
    antes durante ainda sempre nunca vezes vez geralmente normalmente costuma agora hoje ontem
    amanha recentemente logo semana mes ano anos dia tempo primeiro dois duas tres cada todo toda
    todos tudo outro outra mais menos pouco grande pequeno maior maioria algum alguma nenhum
    criança filho filha menino menina bebe marido esposa mae pai pais familia pessoa alguem ninguem
    paciente avo sogra amiga medico medica doutor dizer disse diz dizem falar falou falaram
    perguntar explicar explica saber sei sabe achar acho entender entendi ouvi li vi ver olhar
    encontrar querer quero queria precisar precisa preciso pode podem posso poder fazer faz fez
    feito dar da deu ficar fica ficou deixar ir vir vem acontece significa chama usar ajudar ajuda
    pediu passou marcou recebemos consegue moramos moro serve pergunta duvida resposta informacao
    palavra simples jeito forma parte exemplo noticia internet artigo site laudo bom boa ruim mal
    melhor certo verdade realmente normal comum possivel novo diferente principal geral exatamente
    oficial dificil facil direito coisa algo nada sem sobre entre casa fora talvez doença
    diagnostico problema condicao caso kcnv2 retinopatia olho enxergar visao afeta causa relacao
    ligado preocupada numero porcentagem cento existe existem conhecido total lista dica dados
    atualmente colocar botar pessoal aquele aquela aquilo acaba acabar chegar chega levar leva
    pegar tirar comecar gostaria sentido desculpa boba vergonha resumindo rapido direitinho
    sinceramente apenas tanto tanta sobrinho sobrinha neta vizinha google forum comentou contou
    mandou escrito parece parecer trazer traz tendo sendo fosse seja estiver tiver poderia deveria
    deve devo porem embora alem entao contra atraves vários passei achando disponivel mandar saiu
    dicas dez cinco quatro seis daqui la basicamente considerado nesses nessas desses dessas pros
    pras relatam conheci tivesse meio neto enteado gemeos senhora idosa terceiro conta recem fomos
    atual`,
  ambiguousWords: `sol luz escuro noite cor vermelho verde azul amarelo cinza escola professor sala
    aula creche quadro carteira livro ler letra computador programa aplicativo celular tela virus
    rato animais londres alemanha paulo sp brasil europa hospital clinica centro exame sangue dna
    gravidez parto irmao primo alimento dieta bone chapeu praia esporte cabeca coracao cerebro
    ouvido vida vive ensaio lista grupo associacao nome numero codigo mundo cone canal proteina
    janela estresse vacina adolescente adulto tamanho`,
  chatter: `absolutamente achei acaso aceitar acredito adianta admito agonia agradeco ajudem alias
    amigo andar antigamente anotar aparentemente apavorada apesar aprender aproximadamente assunto
    assustada assustou atencao atras bastante besteira bobagem boiei bonito buscar cabe calma cara
    carinho cedo certeza chamar chato claro colega comentar comigo completamente complicado
    concordo confesso confusa conforme conhecer consegui constantemente contar continuar conversa
    costumam creio cuidar cunhada curiosidade curiosa dai decidir demais dentro depende descrever
    desenhou desesperada desculpe detalhe devagar diante dificilmente direto disseram doida duvido
    embaixo enfim engracado entendo enorme escrever escreveu escutar escutei especialmente esperar
    esqueci estranho eventualmente exato explicacao fato finalmente fiquei frase frente garoto
    garota gostar graca guri guria historia honestamente horrivel ideia igual imaginar importante
    impressao inclusive infelizmente insiste inteiro inteira interessante inventaram irei judiar
    juro justamente lembrar lembro ler lendo linguagem literalmente longo louca maneira mano menor
    mensagem mexe minuto momento moca morar mostrar mudar necessariamente nem nossa obviamente
    ocorre olha opiniao ouvir paciencia parar passado pensar pensei pensando perceber percebi
    perdida perfeito perto pesquisei pior pois pouquinho praticamente presente primo principalmente
    procurar procurei pronto proprio provavelmente qualquer quase questao razao reparei responder
    respondeu resto rolar rola seguinte segundo senhor senhora serio simplesmente sincero situacao
    sobrar somente sonho sozinha sugere suspeita tarde tentar tentando tento termo teria tive
    tranquilo troço ultimamente ultimo unico urgente usado varias velho velha caçula verdadeiro viu
    voltar vontade apresentam consiste considera descrito observado relatado tipicamente faco fiz
    faca diga digo veja vejo olhe sabia soube quis pude ponho poe vim veio fui vamo bora cade oxe
    uai eita poxa puxa afff kkk rs ne hein ue tchê lampada sala quarto cozinha rua cidade bairro
    roca interior mao pe rosto celular video foto verao inverno segunda terca quarta quinta sexta
    sabado domingo manha feriado carnaval natal tio tia vo vovo sogro cunhado comadre namorado
    namorada pediatra neuro enfermeira negocio parada lance trem treco bagulho medo susto duvidas
    deus moço moça tadinho tadinha coitado coitada parquinho parque mercado shopping igreja reuniao
    diretora diretor amanha brinquedo pecas bola jogo fim comeco procede acha nordeste norte sul
    sudeste litoral bahia ceara minas amazonas sertao capital recife salvador fortaleza curitiba
    brasilia manaus perdoo baba cuidadora madrinha padrinho afilhado afilhada nora genro enteada
    vizinho chefe patroa treinador estudante residente estagiaria jornalista recepcionista
    secretaria consultorio corredor sessao atendimento papel papelada relatorio resumo trabalho tcc
    artigo aula palestra seminario apresentacao postagem blog reportagem jornal revista radio
    algoritmo abordagem conduta metodo esquema ordem aspecto acometimento envolvimento presenca
    ausencia caracteristica indice parametro medida quantidade nivel base fundamento fonte
    referencia citacao conceito nomenclatura terminologia teoria hipotese versao palpite mito boato
    lenda mentira fofoca briga discussao choque pena alivio sorte azar coincidencia misterio
    confusao bagunca pedaco pedacinho metade terco par onibus metro ponto estrada calcada escada
    degrau muro teto chao canto porta mesa cadeira cama carrinho berco colo coberta travesseiro
    capuz casaco ombro pescoco joelho dedo lanterna poste neve chuva ceu sombra mato campo sitio
    chacara acampamento teatro museu circo escritorio almoco lanche sono banho israel china japao
    india franca espanha italia portugal argentina mexico exterior gringa moleque molequinho
    pequena pequeno filhote filhinho filhinha princesa maezinha vozinha tipo sei la vixe caramba
    credo aff oxente visse bah mds sla slk tlgd pfvr rapidinho certinho direitinho tranquila
    esconde sai cai traz diz vira bate pega tira anda corre segue sobe desce nasce cresce vive
    conhece pergunta`,
  verbShapes: `*ar, *er, *ir, *ou, *ei, *ando, *endo, *indo, *mente, *aram, *eram, *ava, *am, *em,
    *amos, *emos, *ado, *ido, *aria, *esse, *asse, *vel`,
  onTopic: `kcnv2, retin*, olho*, visao, visual, vista, enxerg*, gene, genes, genic*, genetic*,
    erg, oct, ceg*, distrofia, bastonete*, portador*, mutac*, variante*,
    essa/dessa/nessa/a/da/na doenca/condicao, isso, disso, quem tem, paciente*, ele, ela, eles,
    nistagmo, fotofobia, afetad*, diagnostico, primos, oftalmo*, acromat*, oculos, baixa visao,
    tipico, faz parte, luxturna, claridade, clinico*, clinica*, nictalop*, macula*, fove*,
    fotorrecep*, acuidade, cdsrr, rcd3b, supernorma*, eletrorretin*, eletrofisio*, escotoma*,
    miop*, estrabi*, ocular*, autofluor*, faf, elipsoide, prevalencia, coorte*, fenotip*, genotip*,
    alelo*, recessiv*, autossom*, *zigo*, probando, omim, orphanet, organoide*, aav, kv8.2, exon*,
    cromossom*, consanguin*, refra*, aconselhamento, monoculo, lupa, braile, braille, lentes,
    nomenclatura, literatura, publicad*, missense, olhinho*, nisso, vesg*, dalton*, progressiv*,
    lousa, elas, expectativa de vida, onda b/a, nessas/essas criancas, logmar`,
  synonyms: {
    visao: 'vista, visual',
    erg: 'eletrorretino*, eletroretino*',
    terapiagenica: 'terapia*/tratamento genic*/genetic*, geneterapia, terapia do/de gene',
    mutacao: `mutac*, variante*, defeito*, falha genetica, erro no gene, erro* de digitacao,
      erro* genetico*, alterac* genetica*, alterac* no/do gene`,
    hereditario: 'heredit*, herda*, heranca, puxou',
    piora: `pior*, progress*, progrid*, progred*, degenerativ*, agrav*,
      visao ~ caindo/cai/diminuindo/baixando`,
    nistagmo: `olh* ~ trem*/balanc*/danc*/mexe*/pula*, trem* ~ olh*, olh* ~ para quiet*,
      olh* ~ mexer/mexendo/oscil*/vibr*/correndo`,
    fotofobia: `sensi* ~ luz/claridade/sol, luz/claridade/sol ~ incomod*,
      incomod*/aguenta/suporta/foge/odeia ~ luz/claridade/sol,
      fech*/apert*/franz* ~ sol/claridade/luz, luz/sol/claridade ~ doi/machuca/arde,
      escond*/tamp*/tap*/cobr* ~ rosto/olho*/cara ~~ sol/luz/claridade, aversao ~ luz,
      intoleran* ~ luz, cegueira diurna`,
    nictalopia: `cegueira noturna, visao noturna, enxerg*/ver/ve ~ escuro/noite,
      escuro/noite ~ enxerg*, tropec*/esbarr*/dificuldade ~ escuro/noite/penumbra,
      adaptacao ao escuro`,
    cegueira: 'cego, cega, cegos, cegas, cegar',
    miopia: 'miope*',
    estrabismo: 'vesg*, estrabic*, zarolh*, olh* tort*/desvi*/entort*',
    daltonismo: 'dalton*',
    cor: 'cores',
    remedio: 'medicament*, medicac*',
    tratamento: 'tratar, trata, tratavel, tratam, tratada, tratado, tratamentos',
    chance: 'probabilidade*, risco*, possibilidade',
    gravidez: 'gravida, gestac*, gestante, engravid*',
    exame: 'teste, testes, exames',
    pesquisador: 'cientista*, pesquisadores',
    camundongo: 'rato, ratos, ratinho*',
    doi: 'dor, doer, dolor*, indolor, machuca',
    medico: 'oftalmologista*, oculista',
    professor: 'professor*',
    escola: 'colegio, escolinha',
    portador: 'portador*, carreg* ~ gene/mutac*',
    irmao: 'irma, irmas, irmaos, irmaozinho',
    descoberta: 'descobert*, descobriram, descobriu',
    raro: 'rara, raras, raros, raridade, rarissim*',
    gratuito: 'gratis, de graca, gratuit*',
    supernormal: 'super/supra normal, supranormal, supernorma*',
    ensaio: 'estudo*/pesquisa*/teste*/ensaio* clinic*',
    eua: 'estados unidos',
    nacao: 'paises',
    cura: 'curar, curavel, incuravel',
    bebe: 'nenem, nene, bebezinho, recem nascido, lactente',
    olho: 'olhinho*',
    doenca: 'enfermidade, molestia',
    claridade: 'luminosidade, clarao, brilho',
    sinal: 'sinais',
    ano: 'aninho*',
    crianca: 'criancinha*, pequenos, guri, guria',
    humanos: 'em pessoas/gente',
    culpa: 'culpad*, culpando, culpo',
    comecar: 'inicia*, comec*',
    estavel: 'estabiliz*, estaciona*, se mantem, fica igual/parad*, estacionari*, nao progressiv*',
    inteligencia: 'intelect*, cognit*, deficiencia mental/intelectual, retardo',
    pequena: 'miuda*, miudinh*, pequeninin*',
    recuperar: 'devolv*, restaur*, reverte*, revert*, reversao',
    nascenca: 'congenit*, desde que nasce*, nasce com',
    tunel: 'tubular',
    anoitecer: 'fim da tarde, entardecer, fim de tarde',
    fase: 'etapa*, estagio*',
    colega: 'coleguinha*, amiguinho*',
    rins: 'rim, renal, renais',
    perceber: 'notar, reparar',
    refracao: 'refrativ*, refracional, ametropi*',
    nome: 'nomenclatura, denominac*, terminologia',
    contagiosa: 'contagi*, transmissivel, infeccios*',
    aconselhamento: 'aconselhament*, consulta genetica',
    sexo: 'genero, sexos',
    cabeca: 'cabecinha*',
    prevalencia: 'incidencia',
    aparelho: 'dispositivo*, engenhoca*, geringonca*',
    objetivo: 'meta, finalidade, intuito, proposito',
    parente: 'familiares, parentes, parentada',
  },
  otherSubjects: `stargardt*, retinose, retinite, usher, leber, amaurose, coroideremia,
    retinosquise, retinoblastoma, albinismo, aniridia, ceratocone, uveite, glaucoma, catarata*,
    toxoplasmose, pterigio, dmri, degeneracao macular, diabet*, prematuridade, conjuntivite,
    tercol, calazio, blefarite, olho* seco*, astigmatismo, ambliopia, presbiopia, vista cansada,
    nervo optico/otico, epilep*, autis*, tdah, asma, dermatite, cancer, leucemia, tumor, covid*,
    dengue, sarampo, catapora, cistica, duchenne, muscular, ame, zolgensma, falciforme, hemofilia,
    down, alzheimer, parkinson, esclerose, enxaqueca, alergi*, artrite, tosse, dente*,
    pressao alta, garganta, gastrite, piolho*, previsao do tempo, chover, receita de, bitcoin,
    dolar, poema, piada*, python, passage*, hotel, financiamento, imposto*, eleic*, presidente,
    cachorro*, dirigir, cnh, habilitacao, plano de saude, convenio, custa, custo, custar, preco,
    valor, beneficio*, bpc, loas, inss, aposenta*, sus, cid, crispr, optogenet*, bionic*, profiss*,
    exercito, doacao, doar, senha, sedac*, bengala, passe livre, isencao, quanto sai/fica/cobra*,
    casa de apoio, hospedagem, reembols*, justica, liminar, inventario, dividir ~ heranca,
    visto americano, passaporte, salario, emprestimo, aluguel, desfrald*, fralda*, papinha,
    fotografic*, wifi, impressora, cozinhar, capital d*, traduz*, horoscopo, loteria, campeonato,
    emagrec*, enem, concurso, cota, cotas, coloboma, ceratite, ptose, hipoplasia, microftalmia,
    coats, norrie, alstrom, bardet, marfan, stickler, de best, monocromat*, buraco/edema macular,
    rett, dislexia, lupus, tireoide, hepatite, hiv, pneumonia, otite, paralisia, microcefalia,
    chikungunya, cheque, famos*, estacionar, estacionamento, paralimp*, proximo encontro/evento,
    horario de, telefone, endereco, marcar/agendar consulta, melhor escola, psoriase, esquizofren*,
    vitiligo, calvicie, insuficiencia, infarto, demencia, hernia, refluxo, colica*,
    prisao de ventre, infertil*, obesidade, insonia, gagueira, lacrimal, motorista, desconto,
    cao guia, escreve/escreva uma/um, marca de, batom, maquiagem, tomate*, planta, plantas, flores,
    bluetooth, roteador, excel, android, tabuada, pizza, pix, pneu*, motor, quem ganhou,
    veterinari*, signo*, verme*, calendario de vacina*, caloria*, volta as aulas, matricula*,
    bebe senta/anda/engatinha/fala, comeca* a andar/falar/engatinhar, surdez, presente para/de,
    emprego*, limpar, meu/minha/em/de/para gato*/gata, tirar foto*, rico/ricos/rica em,
    controle/controlar ~ miopia, qual marca, livro infantil, zumbido, colesterol, quimio*,
    hemodialise, luz azul, armac*, paternidade, pezinho, tartaruga*, brigam, encomenda, coca,
    coceira, material escolar, declarar, melhor tablet/celular, rubeola, caxumba, avc,
    transplante de cornea, hipermetropia ~ cura, noturna/congenita estacionaria,
    doar/doador*/doacao ~ sangue, conta de luz/agua/gas, boleto*, fatura*, vestibular,
    bolsa de/familia, tatuage*, adocao, adotar, pao, frango, feijao, violao, flamengo, corinthians,
    palmeiras, retinol, vitreo, anemia, herpes, coqueluche, tuberculose, hipertensao, unha* de/em,
    carregador, legenda, ipva, fgts, alistamento, laudo para, cirurgia refrativa,
    canal de/da tv/televisao, antena, imovel, imoveis, ceu, tirar mancha*`,
  asides: `jantar, bolo, filme*, novela, musica*, transito, sorvete, iphone, natacao, advogad*,
    birra*, aniversario, festa, telegram, whatsapp, youtube, instagram, netflix, notebook, carro,
    redacao, congresso, vestido, roupa*, sapato*, parede*, sofa, cabelo*, minecraft, ferias,
    matematica, restaurante*, cafe, cerveja, passear, passeio*, gripe, febre, uber`,
  illnessNames: `*ite, *ites, *ose, *oma, *emia, *patia, *plasia, *algia, *ismo, *fobia, *plegia,
    *iase, *tensao, *rreia`,
  greetings: 'oi, ola, oie, bom dia, boa tarde/noite, tudo bem, quem e voce, ajuda',
  thanks: 'obrigad*, brigad*, valeu, agradec*, tchau, entendi, beleza',
  followUps: 'e, mas, entao, por que',
  backReferences: 'isso, isto, disso, nisso, esse, essa, ele, ela, eles, elas, dele, dela',
  additions: 'outra, outro, segunda, tambem',
  verdicts: 'perigos*, perigo, prejudicial, nociv*, faz mal, ruim, seguro, segura, inofensiv*',
  aboutVariant: `variante*, mutac*, alterac*, gene, genetico, patogenic*, benign*, grave, serio, seria,
    resultado*, exame, laudo, laboratorio, banco de dados, biblioteca`,
  calmSubjects: `herda*, heranca, hereditari*, portador*, terapia genica, erg, oct, nistagmo,
    registro, ensaio*`,
  afterVariant: ['Como é herdada?', 'Portadores têm sintomas?', 'O que é homozigoto?'],
  generalQuestions: {
    forecast: 'A doença piora com o tempo?',
    remedy: 'Há evidência sobre vitaminas, suplementos ou cirurgia?',
  },
};
