# To draw this again, run `gnuplot steps.gp` in its folder.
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
set style line 1 linecolor rgb '#1f83c8' pointtype 5 pointsize 1.1 linewidth 2
set style line 2 linecolor rgb '#cc79a7' pointtype 13 pointsize 1.1 linewidth 2
set style line 3 linecolor rgb '#56b4e9' pointtype 15 pointsize 1.1 linewidth 2
set style line 4 linecolor rgb '#8f6fe8' pointtype 4 pointsize 1.1 linewidth 2
set style line 5 linecolor rgb '#d6336c' pointtype 6 pointsize 1.1 linewidth 2
set style line 6 linecolor rgb '#999933' pointtype 12 pointsize 1.1 linewidth 2
width = 1260
height = 600
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'steps.' . format
set multiplot layout 2,3 scale 1,1 title 'What each engine saves over the one before: nodes (thick), time (thin)' font (format eq 'svg' ? 'sans,17' : 'sans,13')

unset arrow
unset label
unset grid
set title 'chess, from alphabeta'
set xrange [0.752632982034:106.891181906]
set logscale x
set xlabel 'geometric mean ratio (95%)'
unset xtics
set xtics nomirror scale default ('1' 1, '4' 4, '16' 16, '64' 64)
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [5.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('plus hint' 1, 'plus killers' 2, 'plus history' 3, 'plus table' 4, 'plus null windows' 5)
set arrow from 1, graph 0 to 1, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'steps.csv' every ::0::0 using 'node_ratio':(0.82):'node_low':'node_high' with xerrorbars linestyle 2  notitle, \
    'steps.csv' every ::0::0 using 'time_ratio':(1.18):'time_low':'time_high' with xerrorbars linestyle 2 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::1::1 using 'node_ratio':(1.82):'node_low':'node_high' with xerrorbars linestyle 3  notitle, \
    'steps.csv' every ::1::1 using 'time_ratio':(2.18):'time_low':'time_high' with xerrorbars linestyle 3 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::2::2 using 'node_ratio':(2.82):'node_low':'node_high' with xerrorbars linestyle 4  notitle, \
    'steps.csv' every ::2::2 using 'time_ratio':(3.18):'time_low':'time_high' with xerrorbars linestyle 4 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::3::3 using 'node_ratio':(3.82):'node_low':'node_high' with xerrorbars linestyle 5  notitle, \
    'steps.csv' every ::3::3 using 'time_ratio':(4.18):'time_low':'time_high' with xerrorbars linestyle 5 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::4::4 using 'node_ratio':(4.82):'node_low':'node_high' with xerrorbars linestyle 6  notitle, \
    'steps.csv' every ::4::4 using 'time_ratio':(5.18):'time_low':'time_high' with xerrorbars linestyle 6 linewidth 1 pointsize 0.5 notitle

unset arrow
unset label
unset grid
set title 'othello, from alphabeta'
set xrange [0.633441905121:13.2134451477]
set logscale x
set xlabel 'geometric mean ratio (95%)'
unset xtics
set xtics nomirror scale default ('1' 1, '2' 2, '4' 4, '8' 8)
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [5.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('plus hint' 1, 'plus killers' 2, 'plus history' 3, 'plus table' 4, 'plus null windows' 5)
set arrow from 1, graph 0 to 1, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'steps.csv' every ::5::5 using 'node_ratio':(0.82):'node_low':'node_high' with xerrorbars linestyle 2  notitle, \
    'steps.csv' every ::5::5 using 'time_ratio':(1.18):'time_low':'time_high' with xerrorbars linestyle 2 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::6::6 using 'node_ratio':(1.82):'node_low':'node_high' with xerrorbars linestyle 3  notitle, \
    'steps.csv' every ::6::6 using 'time_ratio':(2.18):'time_low':'time_high' with xerrorbars linestyle 3 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::7::7 using 'node_ratio':(2.82):'node_low':'node_high' with xerrorbars linestyle 4  notitle, \
    'steps.csv' every ::7::7 using 'time_ratio':(3.18):'time_low':'time_high' with xerrorbars linestyle 4 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::8::8 using 'node_ratio':(3.82):'node_low':'node_high' with xerrorbars linestyle 5  notitle, \
    'steps.csv' every ::8::8 using 'time_ratio':(4.18):'time_low':'time_high' with xerrorbars linestyle 5 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::9::9 using 'node_ratio':(4.82):'node_low':'node_high' with xerrorbars linestyle 6  notitle, \
    'steps.csv' every ::9::9 using 'time_ratio':(5.18):'time_low':'time_high' with xerrorbars linestyle 6 linewidth 1 pointsize 0.5 notitle

unset arrow
unset label
unset grid
set title 'connect4, from alphabeta'
set xrange [0.613089770374:17.7195557679]
set logscale x
set xlabel 'geometric mean ratio (95%)'
unset xtics
set xtics nomirror scale default ('1' 1, '2' 2, '4' 4, '8' 8, '16' 16)
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [5.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('plus hint' 1, 'plus killers' 2, 'plus history' 3, 'plus table' 4, 'plus null windows' 5)
set arrow from 1, graph 0 to 1, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'steps.csv' every ::10::10 using 'node_ratio':(0.82):'node_low':'node_high' with xerrorbars linestyle 2  notitle, \
    'steps.csv' every ::11::11 using 'node_ratio':(1.82):'node_low':'node_high' with xerrorbars linestyle 3  notitle, \
    'steps.csv' every ::11::11 using 'time_ratio':(2.18):'time_low':'time_high' with xerrorbars linestyle 3 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::12::12 using 'node_ratio':(2.82):'node_low':'node_high' with xerrorbars linestyle 4  notitle, \
    'steps.csv' every ::12::12 using 'time_ratio':(3.18):'time_low':'time_high' with xerrorbars linestyle 4 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::13::13 using 'node_ratio':(3.82):'node_low':'node_high' with xerrorbars linestyle 5  notitle, \
    'steps.csv' every ::13::13 using 'time_ratio':(4.18):'time_low':'time_high' with xerrorbars linestyle 5 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::14::14 using 'node_ratio':(4.82):'node_low':'node_high' with xerrorbars linestyle 6  notitle, \
    'steps.csv' every ::14::14 using 'time_ratio':(5.18):'time_low':'time_high' with xerrorbars linestyle 6 linewidth 1 pointsize 0.5 notitle

unset arrow
unset label
unset grid
set title 'kalah, from alphabeta'
set xrange [0.478327451928:5.34817809643]
set logscale x
set xlabel 'geometric mean ratio (95%)'
unset xtics
set xtics nomirror scale default ('0.5' 0.5, '1' 1, '2' 2, '4' 4)
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [5.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('plus hint' 1, 'plus killers' 2, 'plus history' 3, 'plus table' 4, 'plus null windows' 5)
set arrow from 1, graph 0 to 1, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'steps.csv' every ::15::15 using 'node_ratio':(0.82):'node_low':'node_high' with xerrorbars linestyle 2  notitle, \
    'steps.csv' every ::16::16 using 'node_ratio':(1.82):'node_low':'node_high' with xerrorbars linestyle 3  notitle, \
    'steps.csv' every ::16::16 using 'time_ratio':(2.18):'time_low':'time_high' with xerrorbars linestyle 3 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::17::17 using 'node_ratio':(2.82):'node_low':'node_high' with xerrorbars linestyle 4  notitle, \
    'steps.csv' every ::17::17 using 'time_ratio':(3.18):'time_low':'time_high' with xerrorbars linestyle 4 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::18::18 using 'node_ratio':(3.82):'node_low':'node_high' with xerrorbars linestyle 5  notitle, \
    'steps.csv' every ::18::18 using 'time_ratio':(4.18):'time_low':'time_high' with xerrorbars linestyle 5 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::19::19 using 'node_ratio':(4.82):'node_low':'node_high' with xerrorbars linestyle 6  notitle, \
    'steps.csv' every ::19::19 using 'time_ratio':(5.18):'time_low':'time_high' with xerrorbars linestyle 6 linewidth 1 pointsize 0.5 notitle

unset arrow
unset label
unset grid
set title 'mnk, from alphabeta'
set xrange [0.512782111365:78.4408968881]
set logscale x
set xlabel 'geometric mean ratio (95%)'
unset xtics
set xtics nomirror scale default ('1' 1, '4' 4, '16' 16, '64' 64)
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [5.5:0.5]
unset logscale y
set ylabel ''
unset ytics
set ytics nomirror scale 0 ('plus hint' 1, 'plus killers' 2, 'plus history' 3, 'plus table' 4, 'plus null windows' 5)
set arrow from 1, graph 0 to 1, graph 1 nohead linecolor rgb '#555555' linewidth 1
plot NaN notitle, \
    'steps.csv' every ::20::20 using 'node_ratio':(0.82):'node_low':'node_high' with xerrorbars linestyle 2  notitle, \
    'steps.csv' every ::20::20 using 'time_ratio':(1.18):'time_low':'time_high' with xerrorbars linestyle 2 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::21::21 using 'node_ratio':(1.82):'node_low':'node_high' with xerrorbars linestyle 3  notitle, \
    'steps.csv' every ::21::21 using 'time_ratio':(2.18):'time_low':'time_high' with xerrorbars linestyle 3 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::22::22 using 'node_ratio':(2.82):'node_low':'node_high' with xerrorbars linestyle 4  notitle, \
    'steps.csv' every ::22::22 using 'time_ratio':(3.18):'time_low':'time_high' with xerrorbars linestyle 4 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::23::23 using 'node_ratio':(3.82):'node_low':'node_high' with xerrorbars linestyle 5  notitle, \
    'steps.csv' every ::23::23 using 'time_ratio':(4.18):'time_low':'time_high' with xerrorbars linestyle 5 linewidth 1 pointsize 0.5 notitle, \
    'steps.csv' every ::24::24 using 'node_ratio':(4.82):'node_low':'node_high' with xerrorbars linestyle 6  notitle, \
    'steps.csv' every ::24::24 using 'time_ratio':(5.18):'time_low':'time_high' with xerrorbars linestyle 6 linewidth 1 pointsize 0.5 notitle

unset multiplot
unset output
}
