# To draw this again, run `gnuplot gaps.gp` in its folder.
set encoding utf8
set datafile separator comma
set datafile columnheaders
set border 3 linecolor rgb '#444444'
set rmargin 2.5
set xlabel offset 0, 0.4
set ylabel offset 0.2, 0
set title offset 0, -0.4
set key bmargin center horizontal Left reverse samplen 2 height 1
set palette defined (0 '#e08214', 50 '#f2f2f2', 100 '#5b9bd1')
set cbrange [0:100]
unset colorbox
set object 1 rectangle from graph 0, 0 to graph 0.002, 0.002 behind fillcolor rgb '#fffffe' fillstyle solid noborder
if (GPVAL_VERSION >= 6) { set pointintervalbox 0 }
set style line 1 linecolor rgb '#d55e00' pointtype 7 pointsize 1.1 linewidth 2
set style line 2 linecolor rgb '#1f83c8' pointtype 5 pointsize 1.1 linewidth 2
set style line 3 linecolor rgb '#009e73' pointtype 9 pointsize 1.1 linewidth 2
set style line 4 linecolor rgb '#e69f00' pointtype 10 pointsize 1.1 linewidth 2
width = 1260
height = 660
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'gaps.' . format
set multiplot layout 2,3 scale 1,1 title 'Head-to-head gaps with 95% intervals (a thin line has no verdict)' font (format eq 'svg' ? 'sans,17' : 'sans,13')

unset arrow
unset label
unset grid
set title 'connect4'
set xrange [-122.087871878:122.087871878]
unset logscale x
set xlabel 'lead in Elo'
unset xtics
set xtics nomirror scale default 100
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [6.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('minimax v alphabeta' 1, 'minimax v ordered' 2, 'minimax v rootsplit' 3, 'alphabeta v ordered' 4, 'alphabeta v rootsplit' 5, 'ordered v rootsplit' 6)
set arrow from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'matches.csv' every ::0::0 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::1::1 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::2::2 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::4::4 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 2 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::5::5 using 'elo':(5):'elo_low':'elo_high' with xerrorbars linestyle 2 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::8::8 using 'elo':(6):'elo_low':'elo_high' with xerrorbars linestyle 3 linewidth 1 pointtype 6 notitle

unset arrow
unset label
unset grid
set title 'othello'
set xrange [-122.087871878:122.087871878]
unset logscale x
set xlabel 'lead in Elo'
unset xtics
set xtics nomirror scale default 100
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [6.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('minimax v alphabeta' 1, 'minimax v ordered' 2, 'minimax v rootsplit' 3, 'alphabeta v ordered' 4, 'alphabeta v rootsplit' 5, 'ordered v rootsplit' 6)
set arrow from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'matches.csv' every ::12::12 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::13::13 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::14::14 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::16::16 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 2 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::17::17 using 'elo':(5):'elo_low':'elo_high' with xerrorbars linestyle 2 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::20::20 using 'elo':(6):'elo_low':'elo_high' with xerrorbars linestyle 3 linewidth 1 pointtype 6 notitle

unset arrow
unset label
unset grid
set title 'chess'
set xrange [-122.087871878:122.087871878]
unset logscale x
set xlabel 'lead in Elo'
unset xtics
set xtics nomirror scale default 100
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [6.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('minimax v alphabeta' 1, 'minimax v ordered' 2, 'minimax v rootsplit' 3, 'alphabeta v ordered' 4, 'alphabeta v rootsplit' 5, 'ordered v rootsplit' 6)
set arrow from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'matches.csv' every ::24::24 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::25::25 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::26::26 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::28::28 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 2 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::29::29 using 'elo':(5):'elo_low':'elo_high' with xerrorbars linestyle 2 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::32::32 using 'elo':(6):'elo_low':'elo_high' with xerrorbars linestyle 3 linewidth 1 pointtype 6 notitle

unset arrow
unset label
unset grid
set title 'kalah'
set xrange [-122.087871878:122.087871878]
unset logscale x
set xlabel 'lead in Elo'
unset xtics
set xtics nomirror scale default 100
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [6.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('minimax v alphabeta' 1, 'minimax v ordered' 2, 'minimax v rootsplit' 3, 'alphabeta v ordered' 4, 'alphabeta v rootsplit' 5, 'ordered v rootsplit' 6)
set arrow from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'matches.csv' every ::36::36 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::37::37 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::38::38 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::40::40 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 2 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::41::41 using 'elo':(5):'elo_low':'elo_high' with xerrorbars linestyle 2 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::44::44 using 'elo':(6):'elo_low':'elo_high' with xerrorbars linestyle 3 linewidth 1 pointtype 6 notitle

unset arrow
unset label
unset grid
set title 'all games'
set xrange [-33.4684282444:33.4684282444]
unset logscale x
set xlabel 'lead in Elo'
unset xtics
set xtics nomirror scale default 20
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [6.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('minimax v alphabeta' 1, 'minimax v ordered' 2, 'minimax v rootsplit' 3, 'alphabeta v ordered' 4, 'alphabeta v rootsplit' 5, 'ordered v rootsplit' 6)
set arrow from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'matches.csv' every ::48::48 using 'elo':(1):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::49::49 using 'elo':(2):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::50::50 using 'elo':(3):'elo_low':'elo_high' with xerrorbars linestyle 1 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::52::52 using 'elo':(4):'elo_low':'elo_high' with xerrorbars linestyle 2 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::53::53 using 'elo':(5):'elo_low':'elo_high' with xerrorbars linestyle 2 linewidth 1 pointtype 6 notitle, \
    'matches.csv' every ::56::56 using 'elo':(6):'elo_low':'elo_high' with xerrorbars linestyle 3 linewidth 1 pointtype 6 notitle

unset multiplot
unset output
}
