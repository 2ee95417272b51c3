// Orchard's colours, beside those of the toolkit's theme. They are 0xAARRGGBB.
#pragma once

#define COLOR_NOTICE 0xff5c3a1eU
#define COLOR_GLOW 0x30fff6dcU
#define COLOR_TILE_EDGE 0x70fff6dcU
#define COLOR_WOOD 0xff8a5a36U
#define COLOR_WOOD_LIGHT 0xffab7646U
#define COLOR_WOOD_DARK 0xff5d3a21U
#define COLOR_SLOT 0xff46301fU
#define COLOR_SLOT_HOVER 0xff553b26U
#define COLOR_SLOT_TARGET 0xff75562dU
#define COLOR_SLOT_SHADOW 0xff2f1f13U
#define COLOR_PULP 0xfffbeec1U

#define COLOR_WALL 0xfff3dfb4U
#define COLOR_AWNING 0xfffff8e6U
#define COLOR_BUBBLE_EDGE 0xffc9a868U
#define COLOR_PLATE 0xffe4ecf0U
#define COLOR_PLATE_EDGE 0xff6c8794U
#define COLOR_GLASS 0xffd8eef4U
#define COLOR_JAR_LID 0xffb9c9cfU

#define COLOR_SKY 0xff8ecae6U
#define COLOR_HORIZON 0xfffbeac0U
#define COLOR_CLOUD 0xfff3f9fbU
#define COLOR_HILL_FAR 0xffb3d47cU
#define COLOR_HILL 0xff94c463U
#define COLOR_HILL_NEAR 0xff77b04eU
#define COLOR_ON_SKY 0xff1f3d2cU

// The colours of the tiles in the puzzle's plain look, whose numbers are in COLOR_INK.
#define COLORS_OF_LINES \
    { \
        0xfff28b7dU, 0xfff2b84bU, 0xffefe27aU, 0xff9bd050U, 0xff6fd3bdU, 0xff7fb8f0U, 0xffb9a2f0U, \
            0xfff09ad0U \
    }

#define COLOR_SNAKE 0xff3a9440U
#define COLOR_SNAKE_SPOT 0xffe9e070U
#define COLOR_SNAKE_EDGE 0xff1b2e17U
#define COLOR_RIVAL 0xff4483e0U
#define COLOR_RIVAL_SPOT 0xffe3f0ffU
#define COLOR_RIVAL_DARK 0xff1f4a94U
#define COLOR_GHOST 0x90ffffffU
#define COLOR_GHOST_ON_SNOW 0x507890c0U
#define COLOR_GHOST_EDGE 0xff4f4a3eU
#define COLOR_FRUIT_RIM 0xff33260fU
#define COLOR_PORTAL_ROUND 0xff3fd0e0U
#define COLOR_PORTAL_SQUARE 0xffc58cffU
#define COLOR_PORTAL_EARTH 0xff6b4a2cU
#define COLOR_PORTAL_DEPTH 0xff140d08U
