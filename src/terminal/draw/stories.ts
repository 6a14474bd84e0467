/** The art of each picture. A sheet is panels of 7 rows by 25 columns, with `#` round them. */
import type { Theme } from '../../match/themes.js';

export interface Story {
  /**
   * The scene at the start, the scene after every hit and miss, and a map of the cells that differ.
   * Hits change the parts `a` to `z` in order, and misses `A` to `Z`, each from the bottom up.
   */
  readonly play: string;
  /** The won picture and the lost one. */
  readonly endings: string;
  /** Drawn over the cell that hits will change next. */
  readonly traveller?: string;
}

export const STORIES: Readonly<Record<Theme, Story>> = {
  // Misses draw the figure, and hits build a way out.
  gallows: {
    play: String.raw`
#                         #  +------+        [--->] #  ABBBBBBB        dddddd #
#                         #  |/     |       .------.#  AA     B       cccccccc#
#                         #  |      O       | [__] |#  A      C       b ffff b#
#                         #  |     /|\      |     o|#  A     EDF      b     gb#
#                         #  |      |       | [__] |#  A      D       b eeee b#
#                         #  |     / \  . . |      |#  A     G H  h h b      b#
#==+===========           #==+======================#              aaaaaaaaaaa#`,
    endings: String.raw`
#  *    .    *    .  \ | /#  +------+               #
#.------.  .    *    - O -#  |/     |               #
#|\     |  *       . / | \#  |      O               #
#| |    |    \O/  *       #  |     /|\              #
#| |    | *   |     @   @ #  |      |               #
#|/     |. . / \   \|/ \|/#  |     / \              #
#=========================#==+===========           #`,
  },
  // Hits build him, and misses bring the sun and a puddle.
  snowman: {
    play: String.raw`
#                         #     _[===]_      \ | /  #     jjjjjjj      B B B  #
#                         #     ( o>o )    -- (_) --#     e ggg e    CC AAA CC#
#                         # \  (~~~~~~~)  /  / | \  # h  ddddddddd  i  D D D  #
#                         #  \_(   :   )_/  /  |  \ #  hhc   f   cii  F  F  F #
#                         # , (    :    )   .--.    # H b    f    b   HHHH    #
#                         #(_)(_________) (______)  #HHHaaaaaaaaaaa EEEGGGGG  #
#~~~~~~~~~~~~~~~~~~~~~~~~~#~~~~~~~~~~~~~~~~~~~~~~~~~#                         #`,
    endings: String.raw`
# *   .   _[===]_  *   . *#                         #
#   *  \  ( ^>^ )  /  *   #                   (_)   #
# .   * \(~~~~~~~)/ .    *#                         #
#  *     (   :  \)    *   #                         #
#*   .  (    :    ) *   . #      _[===]_            #
#  *    (_________)    *  #   (___ . > . ____)      #
#~*~~~*~~~~~*~~~~~*~~~~*~~#~~~~~~~~~~~~~~~~~~~~~~~~~#`,
  },
  // Hits build it, and misses bring clouds.
  rocket: {
    play: String.raw`
#                         # .--.      /^\      .--. # BBBB      iii      DDDD #
#                         #(_____)   /___\   (_____)#AAAABBB   hhhhh   CCCCDDD#
#                         # ' ' '    |(o)|    .--.  # G G G    eggge    FFFF  #
#                         #     |X|-/|===|\  (____) #     jjjjcefffed  EEEEEE #
#                         #     |X|/_|___|_\  ' ' ' #     jjjccbbbbbdd  H H H #
#                         #     |X| /_\_/_\  ' ' '  #     jjj aaaaaaa  H H H  #
#=========================#=========================#                         #`,
    endings: String.raw`
# *    .    /^\    .   _  #  .--.                   #
#   .   *  |(o)|  *   (_) #(______)                 #
# .       /|===|\   .    *#  ' ' '    ___           #
#    *   /_|___|_\     .  #          /   \          #
# .        )|||(    *     #         /     \         #
#   .--.  ( ||| )  .--.   #        /_______\        #
# _(    )(  '|'  )(    )_ #=========================#`,
  },
  // Hits grow it, and misses bring snails and weeds.
  flower: {
    play: String.raw`
#                         #          .-^-.          #          jjjjj          #
#                         #         ( \ / )         #         i i i i         #
#                         #          \_Y_/          #          hhhhh          #
#                         #      ,) (_\|/_) (,      #      EE fffeggg FF      #
#                         #_@_"  \|(__\|/__)|/  "_@_#GGGG  EEccccbddddFF  HHHH#
#                         #_@_"  \|/  \|/  \|/  "_@_#AAAA  CCC  aaa  DDD  BBBB#
#,,,,,,,,,\_____/,,,,,,,,,#,,,,,,,,,\_____/,,,,,,,,,#                         #`,
    endings: String.raw`
# }{      .-( )-.    \ | /#                         #
#        (_ \|/ _)   - O -#                         #
#    *  (_ -(@)- _)  / | \#            .-.          #
#  }{     (_/|\_)   *     #            | (_)        #
# @     (__\ | /__)     @ #      \|    |    |/      #
#\|/  @     \|/     @  \|/#_@_"  \|/   |   \|/  "_@_#
#,|,,\|/,,\_____/,,\|/,,|,#,,,,,,,,,\_____/,,,,,,,,,#`,
  },
  // Hits crack the egg, and misses bring the night.
  dinosaur: {
    play: String.raw`
#          .---.          #* . * .   .---. * .  .-. #B B C C         E E  AAA #
#        /       \        # . *  . //\/\/\/\ . ( ( .# D D  C  ddddddd  E A A H#
#       /         \       #* .    /\ (o o) /\   '-' #D H     e hh hh e    AAA #
#      |           |      # . (( |/\/\/\/\/\/| )) * # F ff  aaaaaaaaaaa  ff G #
#      |           |      #*   ( |  \     /  | )   .#F   g    b     b    g   G#
#       \_________/       #. .    \__\___/__/    *  #H F       c   c       G  #
#,,,,,,\/\/\/\/\/\/\,,,,,,#,,,,,,\/\/\/\/\/\/\,,,,,,#                         #`,
    endings: String.raw`
#  .   *     .----.  \ | /#          .---.      .-. #
#\/\/\/    <(  ^ __) - O -#  .     /       \   ( (  #
# \__/    <(   .--'  / | \#       /         \   '-' #
#  *   |\_<(   |=<    .   #      |           |      #
#   .  \/\/\/\/\/\/\    * #      |           |   .  #
#       \_________/  .    #       \_________/       #
#,,,,,,\/\/\/\/\/\/\,,,,,,#,,,,,,\/\/\/\/\/\/\,,,,,,#`,
  },
  // Hits take the diver down, and misses use up the bubbles.
  treasure: {
    play: String.raw`
#~\___/~~~~~~~~~~~~~~~~~~~#~\___/~~~~~~~~~~~~~~~~~~~#                         #
#                  o O o O#   '--------.            #   aaaaaaaaaa     A A A A#
#                 O o O o.#   .--------;            #   kjihgfedcb    B B B CC#
#                  o.O o O#   '--------.            #   llllllllll     DDD D C#
#                 O.o O o.#   .--------;            #   vutsrqponm    EEE F FF#
#            .---. o.O.o.O#   '------  .---.        #   wwwwwww        GGGHHHH#
#.,.,.,.,.,.,[_8_].,.,.,.,#.,.,.,.,.,.,[_8_].,.,.,.,#                         #`,
    endings: String.raw`
#~\___/~~~~~~~~~~~~~~~~~~~#  _O_                    #
#   |  o   *  \ | /  * ><>#~\___/~~~~~~~~~~~~~~~~~~~#
#   | O   .  _______  .   #                         #
#  \O/    * /______/| *   #                         #
#   |      ($*$$*$$)/  <><#                         #
#  / \   $ |___8___| $ *  #            .---.        #
#.,.,.,.$,$$.,.,.,$$$,.,.,#.,.,.,.,.,.,[_8_].,.,.,.,#`,
    traveller: '\\O/',
  },
  // Hits fill it, and misses pile up sandbags.
  balloon: {
    play: String.raw`
#                         #       .-"""""""-.       #       eeeeeeeeeee       #
#                         #      (..(..|..)..)      #      dhhghhghhghhd      #
#                         #      \::\::|::/::/      #      chhfhhfhhfhhc      #
#                         #        '._\_/_.'        #        bbbbbbbbb        #
#                         # (_)(_)   \ ^ /   (_)(_) # GGGEEE   a a a   FFFHHH #
#          |___|          #(_)(_)(_)-|___|-(_)(_)(_)#GGGCCCAAAA     BBBBDDDHHH#
#_,___,____|___|____,___,_#_,___,____|___|____,___,_#                         #`,
    endings: String.raw`
#  v    .-"""""""-.  \ | /#                         #
#v     (::(::|::)::) - O -#                         #
#       \::\:|:/::/  / | \#                         #
#  .--.  '._\_/_.'        #                         #
# (____)   \\o//    .--.  #    (_)   .~~~.___       #
#          |___|   (____) #(_)(_)(_)-|___|   '~~.__ #
# /\  /\/\       /\   v   #_,___,____|___|____,___,_#`,
  },
  // Hits raise its towers, and misses bring in the tide.
  sandcastle: {
    play: String.raw`
#                         #      /_\                #      jjj                #
#                         #     |^^^|               #     fffff               #
#                         # /_\ | o | /_\           # hhh e g e iii           #
#                         #|^^^||   ||^^^|   .-~~~~~#ccccce   eddddd   HHHHHHH#
#                         #| o |     | o |  (~~~~~~~#b g b     b g b  HHHFFFED#
#                         #|___|_/^\_|___|~~~~~~~~~~#aaaaaaaaaaaaaaaGGEEEDDDCB#
#.:.:.:.:.:.:.:.:.:.:.:.:.#.:.:.:.:.:.:.~~~~~~~~~~~~#             GGGCCCBBBAAA#`,
    endings: String.raw`
#       |>     v     \ | /#                         #
#  |>  /_\   |>   v  - O -#                         #
# /_\ |^^^| /_\      / | \#                         #
#|^^^|| o ||^^^|          #                         #
#| o |     | o |  \o/  _  #      .--.               #
#|___|_/^\_|___|   |  \_/ #~~ .-'    '-. ~~~~  ~~~~ #
#.:.:.:.:.:.:.:.:./.\.:.~~#~~~~~~~~~~~~~~~~~~~~~~~~~#`,
  },
  // Hits add its layers, and misses bring mice.
  cake: {
    play: String.raw`
#                         #          , , ,          #          f f f          #
#                         #          | | |          #          e e e          #
#                         #  ~(_"> .~~~~~~~. <"_)~  #  GGGGG ddddddddd HHHHH  #
#                         # ~(_">  |_______|  <"_)~ # EEEEE  ccccccccc  FFFFF #
#                         #~(_"> |~~~~~~~~~~~| <"_)~#CCCCC bbbbbbbbbbbbb DDDDD#
#                         #~(_"> |___________| <"_)~#AAAAA aaaaaaaaaaaaa BBBBB#
#====\_______________/====#====\_______________/====#                         #`,
    endings: String.raw`
# _  * .   ( ( (   . *  _ #                         #
#(_)  .  * | | | *  .  (_)#                         #
# )  *   .~~~~~~~.   *  ( #                         #
#   .    |_o_o_o_|  .     #                         #
#\o/   |~~~~~~~~~~~|   \o/#                         #
# |    |_*_*_*_*_*_|    | #~(_">   .  . ,  .   <"_)~#
#/=\=\_______________/=/=\#====\_______________/====#`,
  },
};
