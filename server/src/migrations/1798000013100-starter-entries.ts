import { ForwardMigration } from './forward-migration';

/**
 * What release format 1 shipped: kind, position, slug and fingerprint. Then come marks (the start
 * of an MD5): of the English name, where entries had no slug; for an answer, of each language's
 * question and answer.
 */
const SHIPPED = `
ARTICLE 1 busson-2025 848a8716ccbf2d3e afdbdc6f
ARTICLE 2 sakti-2024 73f53c9e6224672e a6cc8a00
ARTICLE 3 inamdar-2022 64f6291da8d069d7 090c8858
ARTICLE 4 georgiou-2021 74c4753aff2c5a2b 9fccb5cc
ARTICLE 5 liu-2021 52918bb0e6148937 dad4e345
ARTICLE 6 guimaraes-2020 0bd2bfcc96226574 2a077460
ARTICLE 7 stockman-2014 2c64c9e6c73c32c7 2dda787b
ARTICLE 8 nakamura-2013 cca3db98440156a4 1feff6fc
ARTICLE 9 smith-2012 b0643c2f7afb35dc 5c73e3c5
ARTICLE 10 khan-2011 ec4f3a49cd21cb7e bfc36c7b
ARTICLE 11 wissinger-2008 9f49e7695e6eba45 598b2f67
ARTICLE 12 czirjak-2007 de4aef9b4e3bf7b6 a92ac27f
ARTICLE 13 wu-2006 2c0178a40d536133 27fb83b7
ARTICLE 14 gouras-1983 0066493cd15e6d0b 6d3a25df
CENTER 1 moorfields 160e16ac609bab5f 84ade4a9
CENTER 2 wilmer 19bc7b6a80a8b66e 6ed2299f
CENTER 3 bascom-palmer 5c129d641f3fb9a0 dd943b2a
CENTER 4 tuebingen eb4069ba135d52b0 38c70719
CENTER 5 quinze-vingts 94e3c0638570c8a5 cc2966e0
CENTER 6 strasbourg eb814bca5c638e69 988c1718
CENTER 7 montpellier 7aea45cae799734c a46c5d6a
CENTER 8 rotterdam a51f194d85a8bcb7 de53c06e
CENTER 9 coimbra 8d9ee310b18c6ecc 5118ef38
CENTER 10 ioba 918867d6c0d0240f bb11235b
CENTER 11 unifesp 12cd892d7e636151 55e53781
CENTER 12 instituto-de-genetica-ocular 78a0d9cae9b8ce1e c7e2366d
CENTER 13 research-centre-for-medical-genetics 5102ba97f1e67d81 9dc7edfe
CENTER 14 tokyo-medical-center 19928cfef172c179 43d66f7c
CENTER 15 lions-eye-institute fb0cdbcec0d24f83 9ade2b04
CENTER 16 royal-victorian e080274e5c9d57d9 74bae684
CENTER 17 king-khaled e67e5bddc5daffe3 6284fd16
HOME_FAQ 1 my-fault 38ef88ba1aa1ab87 5107cd11
HOME_FAQ 2 going-blind 26bafd2efaf65b2f a1aa0d38
HOME_FAQ 3 treatment f4629d8750372d56 11fa3120
HOME_FAQ 4 other-children 359093126b4e707a 757a21e1
HOME_FAQ 5 diagnosis 27d20cf4aff49a54 d3d43792
HOME_FAQ 6 help-today df9a307fddc59b52 ed4586dc
MEMBER_FAQ 1 school cfd87fe2257b0e05 a3c9129e
MEMBER_FAQ 2 glasses 1ea7330a9852ff04 2db2dd28
MEMBER_FAQ 3 check-ups c34c168535f044f9 86671aac
MEMBER_FAQ 4 relatives d9645f0c8f8e07c6 e9b83ace
MEMBER_FAQ 5 luxturna 8e5c380e21742b52 2f9baf70
MEMBER_FAQ 6 clinical-trials 872d825bd7a4cf34 e9567dd8
MEMBER_FAQ 7 diet-and-screens bb21f70e708199d5 dfffb877
MEMBER_FAQ 8 urgent-help 48277f14a9e39d02 fc7f8436
ANSWER 1 overview 26014c53d8a9df49 cfc3a1c0 ae862526 d40a89b2
ANSWER 2 names f644ac7594dd4928 05607982 66fa2a60 5f0e8c82
ANSWER 3 identifiers 9104e5f2c0f2232f be449423 242d4783 d3e2b56c
ANSWER 4 transcript d7aeda147e959bd6 fcef2e19 37786db4 ce9c2b51
ANSWER 5 history b6bd69c226cde920 0addc287 dabd720e 55798c98
ANSWER 6 retina db4e214a1ddeaaa5 9cbc4218 b62fa231 b6158688
ANSWER 7 gene eb3ed557eb9afc0e 613e18c2 4b3204f7 d70bba76
ANSWER 8 channel eb5b18dbe7e8d5e5 0b7ad80e e256ddca 764875d3
ANSWER 9 loss-of-function 52fd6e54a6478e46 9600d22f 7e5e4c37 3ae19913
ANSWER 10 supernormal 82d1dbebc5a9b7ba 71eae83c b7bab116 76321ab1
ANSWER 11 prevalence 5e540faf300e9e64 d48821b6 38a9a7fb f1f08ef3
ANSWER 12 rarity-compared daab904f8d2fee87 a4254ae3 619bd364 f9d32bd2
ANSWER 13 populations a55d77fe191a961a b7ab0ffb 1764004b cc7eb6bc
ANSWER 14 largest-study cdd64931b9af6336 5b5eac11 7441e96d 7c6ac6dd
ANSWER 15 treatment 0dd2a6e3f7543b24 123d0cac 66190f2e 4ebfbf2d
ANSWER 16 unproven-remedies 1b3f9d9d98770ff9 b3fce1a4 620d53e7 68606bc2
ANSWER 17 light-management 1100b8b37bdc9138 b218fcc0 0d71121d e5b04c67
ANSWER 18 glasses c9290301de45bfa9 a7d2e64e 1c730b07 654cc8d0
ANSWER 19 low-vision-aids 0066e37fbd268be4 6615f47d a9188972 4b224f78
ANSWER 20 school 06f3df9091d9c9bb 8ad8d4ba f3405a12 45daf475
ANSWER 21 follow-up 4f5fdae0ae99fcd2 ab41cb6f dae19a44 9754e5f6
ANSWER 22 warning-signs 52ebdcc595e3ad22 5033ca74 cacb904a 76c672c2
ANSWER 23 emotional-support 1596163770a95c4a aaebd1f4 226ca781 fd02a44c
ANSWER 24 patient-groups 97d91eed393e70b2 5d175b9f ab9f8bd0 3d83b840
ANSWER 25 centres 079edfc4945bdee5 cfefbc7a 44be0157 26df90f6
ANSWER 26 moscow-testing 89132ebbd411dafe ba75cc53 56dad341 236032d2
ANSWER 27 diagnosis 83b0fb8e3e96bfd7 4c2fa99f d4c99d9f f8397071
ANSWER 28 genetic-testing 0bd43d35896dadf5 3e7b0195 a206e9b8 e1d9e04c
ANSWER 29 erg 4de5a2d7db056ad8 cc79ac2d 0fc0be1a 12608624
ANSWER 30 erg-pattern f4c5ed8fa8e020b1 32a243e6 e51f38d1 05510ba6
ANSWER 31 erg-figures 273979384c819279 07ade874 a3ad2dd2 67a89506
ANSWER 32 oct e6e48ccbfb7acad2 dfa5d0c9 8c8c5e42 96d06442
ANSWER 33 macula e8c7d70c37e16f1e b9dbc003 782fa1a3 6ad94d31
ANSWER 34 normal-retina 4bf93eed985871b4 6f0aa81b 56dc9a98 4171ce28
ANSWER 35 achromatopsia 96fbe636055218fb 3a4b595e e54cfb59 dc471a76
ANSWER 36 cone-rod-dystrophy b85b762e0278aab7 6854676f f3f5f57e d09471e2
ANSWER 37 hpo-terms 57a1b97ff0becf58 761a7e27 6564c555 6aae1297
ANSWER 38 inheritance 678d1b2d5b22d656 d1ed021f aacac905 57ee436c
ANSWER 39 not-your-fault 021c503a06a7e891 9232ecea 7146ed27 56de8e5e
ANSWER 40 not-contagious fbe03411521763a3 6fb3e66e 6d458fa0 99a81932
ANSWER 41 carriers 6d9afc26cddca1e9 edcbcd15 4f59aeba 7afca06d
ANSWER 42 recurrence-risk bf8e32814b6da98b 871255a8 85be2bf8 5aa7dfaa
ANSWER 43 children-of-patients be76e5f4b40a5e67 a234b95a 18bba497 e9f3b4b3
ANSWER 44 related-parents 26b15d5e35de52d2 83d82967 48c12503 8703735b
ANSWER 45 zygosity ecf267c2ba90c3fe 091b3be7 8c66594d 51f76e77
ANSWER 46 family-testing 5a642668c72ba6ba ac4d6c34 a3b02123 4f4b35d2
ANSWER 47 prenatal-testing a2439c286dc007a2 f2ae91a0 3bfebff5 b7eb2262
ANSWER 48 genetic-counselling 2711958b264a2a6f 87296c0b 3a9f06d4 a7169e93
ANSWER 49 variants 36b95da598d294ac 158c0279 b5338de7 fa522dd6
ANSWER 50 progression 1614aec164dee2de 4fc89e71 e8eae61f 51e48f16
ANSWER 51 blindness 3f71ff7615768d77 64f14771 2bacec3b 1ff147b0
ANSWER 52 treatment-window 6b62daf897bad036 72957ff3 ebf7fd4e 0e18ca84
ANSWER 53 gene-therapy-status 9fb2410f79ef870d dcf6ec86 ab0b3e63 d34653d3
ANSWER 54 gene-therapy-how 14a9597bd9efed35 2943e6b0 75261a8d ee68ffb6
ANSWER 55 organoids 2bf0b72b57289f2d acdc4096 e7e230c4 2997a5c7
ANSWER 56 mouse-models a2e5594e1b82dc61 a2bd4a19 3fdc7ce4 07e532fc
ANSWER 57 luxturna 3a4c8376b4d471b5 089acf9e ded648df 6c6a8d58
ANSWER 58 clinical-trials 8dfecbbcaf924ddf ab850d8a 078ba988 d0c3538e
ANSWER 59 registry 045740fe4034789c e465f86d 50693982 5ce8270d
ANSWER 60 natural-history 2e2d60b7762e85a6 d810b01c 629b33b2 cdeb8faf
ANSWER 61 symptoms f45489d399a1ee1b 27bafb6e a737d315 4ae249f2
ANSWER 62 onset 12ead06f18d7d63a 297b2ef1 9078b153 5c5e7c23
ANSWER 63 early-signs 614c2cc3728ba0df 3fbe976a bbdef4b7 f97137eb
ANSWER 64 school-age d4e189b8c9881d3c 090d8aff 9a011a9d 784d78d2
ANSWER 65 adulthood 9672abeb28ce416f 40907a98 3a834f65 666772a0
ANSWER 66 acuity fafd6601d3fda09b 252bfead 0fe7fa5e 138e4bb4
ANSWER 67 colour-vision aab31304ca5ac939 9c82e0d0 fcf61e84 4fc9ac60
ANSWER 68 photophobia 3da1f955e8690f83 2cba3d39 b704f267 f750a44f
ANSWER 69 night-blindness ecdd7260cbf46d7d 42672f14 e92d02d1 d26ee710
ANSWER 70 nystagmus 3ed45315b378988b 3c5627a5 0fab6596 05287261
ANSWER 71 head-shaking 56ff967b790ff72b bfd38af7 e5512bcb 7a4511f4
ANSWER 72 strabismus bf8ac2c8c922dc82 e628a7ba 915d3b1b 615ff4b9
ANSWER 73 myopia 3eafb16c5fe7c7c1 fd56b997 b30d213c 32f7f2f0
ANSWER 74 visual-field 3db200cb4a678a9c 096245a8 210b90be fcfae017
ANSWER 75 eyes-only d8bf3f6f02547070 d84a2a2a 6d774d78 3934422b
HOME_PASSAGE 1 about 0775bbb719f52849
HOME_PASSAGE 2 about.gene b71cb9b2db9fa0ba
HOME_PASSAGE 3 about.inheritance 97e5e1e8048cdf00
HOME_PASSAGE 4 about.supernormal 28a3a6c6d69e7583
HOME_PASSAGE 5 about.rarity eb81d86c1b52923a
HOME_PASSAGE 6 timeline ce022706963116db
HOME_PASSAGE 7 timeline.infancy 794b392d230ed2e7
HOME_PASSAGE 8 timeline.school 1a0897ca6b973e2b
HOME_PASSAGE 9 timeline.adult 55a4c602d2d6ab96
HOME_PASSAGE 10 research 7c10ba811bb8c85b
HOME_PASSAGE 11 research.therapy bcbb55bdf9a71c8b
HOME_PASSAGE 12 research.models c21f29ec17b1f50d
HOME_PASSAGE 13 research.history f71f825bf9ae5074
GUIDE_SECTION 1 first faf0eafca259ec01 645cd222
GUIDE_SECTION 2 seeing 486e0867cdf7f140 2c30125f
GUIDE_SECTION 3 inheritance 4baedf059f026b13 56caa91e
GUIDE_SECTION 4 outlook 635e9b1c96b80a4e 64999864
GUIDE_SECTION 5 steps dedae9975d6d499b baf433e5
GUIDE_SECTION 6 urgent a02d70e8ded6aa9f 0be1e665
HANDOUT 1 school 9cb0a9243a54ac58
HANDOUT 2 doctor 85372f0e87cd2795
LEGAL_PAGE 1 privacy 1a658926ff933981
LEGAL_PAGE 2 terms 5ccdaaca64ec5efa
LEGAL_PAGE 3 accessibility aa296aea4737d93c
FUNDING 1 gene-therapy 5b2e4db606d22b4d
SETTINGS 1 site b77d67148f7f2a66`;

export class StarterEntries1798000013100 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE starter_entries (
      kind text NOT NULL,
      slug text NOT NULL,
      entry_id uuid,
      fingerprint text NOT NULL,
      offer jsonb,
      PRIMARY KEY (kind, slug)
    );

    CREATE TEMPORARY TABLE shipped AS
    SELECT part[1] AS kind, part[2]::integer AS position, part[3] AS slug, part[4] AS fingerprint,
      part[5] AS en, part[6] AS ru, part[7] AS pt, loaded_at, NULL::uuid AS entry_id
    FROM string_to_table('${SHIPPED.trim()}', E'\\n') AS line, string_to_array(line, ' ') AS part,
      starter_sets
    WHERE name = CASE part[1]
      WHEN 'ANSWER' THEN 'knowledge' WHEN 'ARTICLE' THEN 'articles' WHEN 'CENTER' THEN 'centers'
      WHEN 'GUIDE_SECTION' THEN 'guide' WHEN 'HANDOUT' THEN 'handouts' WHEN 'LEGAL_PAGE' THEN part[3]
      WHEN 'HOME_PASSAGE' THEN 'home-passages' ELSE replace(lower(part[1]), '_', '-') END || '-1';

    UPDATE shipped SET entry_id = entry.id FROM content_entries entry
    WHERE (entry.kind, entry.slug) = (shipped.kind, shipped.slug);

    -- The others were made as their set loaded. One that she renamed is known by its place.
    UPDATE shipped SET entry_id = entry.id FROM content_entries entry
    WHERE entry_id IS NULL AND entry.kind = shipped.kind AND entry.created_at = loaded_at
      AND en = left(md5(COALESCE(
        facts ->> 'title', text ->> 'title', text ->> 'question', text ->> 'name')), 8);
    UPDATE shipped SET entry_id = entry.id FROM content_entries entry
    WHERE entry_id IS NULL AND entry.kind = shipped.kind AND entry.created_at = loaded_at
      AND entry.position = shipped.position AND entry.kind <> 'ANSWER'
      AND NOT EXISTS (SELECT FROM shipped other WHERE other.entry_id = entry.id);
    UPDATE content_entries SET slug = shipped.slug FROM shipped WHERE id = entry_id;

    -- Nothing noted that an answer's English had changed and left a translation behind.
    ${['ru', 'pt']
      .map(
        (language) => `
    UPDATE content_entries SET translations = jsonb_set(translations, '{${language},madeFrom}', '{}')
    FROM shipped
    WHERE id = entry_id AND shipped.kind = 'ANSWER' AND original_language = 'en'
      AND en <> left(md5(concat(text ->> 'question', text ->> 'answer')), 8)
      AND ${language} = left(md5(concat(
        translations #>> '{${language},text,question}',
        translations #>> '{${language},text,answer}')), 8);`,
      )
      .join('')}

    INSERT INTO starter_entries SELECT kind, slug, entry_id, fingerprint FROM shipped;
    DROP TABLE shipped;
  `;
}
