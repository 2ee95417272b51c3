#include "media/colour.h"

#ifdef HAVE_LCMS
#include <dlfcn.h>
#include <lcms2.h>

#define LOAD(library, name) __typeof__(name) *const call_##name = dlsym(library, #name)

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

void colour_convert(Image *image, Bytes profile) {
    void *library = profile.size ? dlopen("liblcms2.so.2", RTLD_NOW | RTLD_NODELETE) : NULL;
    if (!library)
        return;
    LOAD(library, cmsOpenProfileFromMem);
    LOAD(library, cmsCreate_sRGBProfile);
    LOAD(library, cmsGetColorSpace);
    LOAD(library, cmsCreateTransform);
    LOAD(library, cmsDeleteTransform);
    LOAD(library, cmsCloseProfile);
    cmsHPROFILE from = call_cmsOpenProfileFromMem(profile.data, (cmsUInt32Number)profile.size);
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

void colour_convert(Image *image, Bytes profile) {
    (void)image, (void)profile;
}

#endif
