#include "media/colour.h"

#ifdef HAVE_LCMS
#include "base/library.h"

#include <lcms2.h>

enum { BT_2020 = 9, DISPLAY_P3 = 12 };

// Makes a profile for Display P3 or BT.2020. Both have D65 for white, and are taken to have sRGB's
// curve.
static cmsHPROFILE profile_of(void *library, int primaries) {
    static const cmsCIExyYTRIPLE p3 = {{0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}};
    static const cmsCIExyYTRIPLE wide = {{0.708, 0.292, 1}, {0.17, 0.797, 1}, {0.131, 0.046, 1}};
    static const double srgb[] = {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    LOAD(library, cmsBuildParametricToneCurve);
    LOAD(library, cmsCreateRGBProfile);
    LOAD(library, cmsFreeToneCurve);
    cmsToneCurve *curve = call_cmsBuildParametricToneCurve(NULL, 4, srgb);
    cmsHPROFILE profile = call_cmsCreateRGBProfile(&(cmsCIExyY){0.3127, 0.329, 1},
                                                   primaries == DISPLAY_P3 ? &p3 : &wide,
                                                   (cmsToneCurve *[]){curve, curve, curve});
    call_cmsFreeToneCurve(curve);
    return profile;
}

// A grey picture has been decoded to three equal channels, of which the first is read.
static void convert(void *library, cmsHTRANSFORM transform, Image *image) {
    LOAD(library, cmsDoTransform);
    for (ptrdiff_t i = 0; i < (ptrdiff_t)image->width * image->height; i++) {
        uint32_t pixel = image->pixels[i];
        uint32_t alpha = pixel >> 24;
        uint8_t from[3] = {0};
        uint8_t to[3];
        for (int channel = 0; channel < 3 && alpha; channel++)
            from[channel] = (uint8_t)((pixel >> (16 - 8 * channel) & 0xff) * 255 / alpha);
        call_cmsDoTransform(transform, from, to, 1);
        image->pixels[i] = image_pixel(to[0], to[1], to[2], alpha);
    }
}

void colour_convert(Image *image, Bytes profile, int primaries) {
    bool needed = profile.size || primaries == DISPLAY_P3 || primaries == BT_2020;
    void *library = needed ? dlopen("liblcms2.so.2", RTLD_NOW | RTLD_NODELETE) : NULL;
    if (!library)
        return;
    LOAD(library, cmsOpenProfileFromMem);
    LOAD(library, cmsCreate_sRGBProfile);
    LOAD(library, cmsGetColorSpace);
    LOAD(library, cmsCreateTransform);
    LOAD(library, cmsDeleteTransform);
    LOAD(library, cmsCloseProfile);
    cmsHPROFILE from = profile.size
                           ? call_cmsOpenProfileFromMem(profile.data, (cmsUInt32Number)profile.size)
                           : profile_of(library, primaries);
    if (from) {
        cmsHPROFILE to = call_cmsCreate_sRGBProfile();
        bool grey = call_cmsGetColorSpace(from) == cmsSigGrayData;
        cmsHTRANSFORM transform = call_cmsCreateTransform(from, grey ? TYPE_GRAY_8 : TYPE_RGB_8, to,
                                                          TYPE_RGB_8, INTENT_PERCEPTUAL, 0);
        if (transform) {
            convert(library, transform, image);
            call_cmsDeleteTransform(transform);
        }
        call_cmsCloseProfile(to);
        call_cmsCloseProfile(from);
    }
    dlclose(library);
}

#else

void colour_convert(Image *image, Bytes profile, int primaries) {
    (void)image, (void)profile, (void)primaries;
}

#endif
