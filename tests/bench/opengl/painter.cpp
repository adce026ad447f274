#include "painter.hpp"

#include <cstddef>
#include <stdexcept>

#include <GL/gl.h>
#include <GL/glext.h>

namespace cresset::opengl {
namespace {

constexpr const char* vertexShader = R"(#version 120
varying vec2 texel;
varying vec3 light;
void main() {
    gl_Position = gl_Vertex;
    texel = gl_MultiTexCoord0.xy;
    light = gl_Color.rgb;
})";

constexpr const char* masonryShader = R"(#version 120
uniform sampler2D picture;
varying vec2 texel;
varying vec3 light;
void main() { gl_FragColor = vec4(texture2D(picture, texel).rgb * light, 1.0); })";

// llvmpipe has a fast path, in 8 bits, for rectangles that multiply a BGRA texture by a uniform into a BGRA target.
constexpr const char* spriteShader = R"(#version 120
uniform sampler2D picture;
uniform vec4 gain;
varying vec2 texel;
void main() { gl_FragColor = texture2D(picture, texel) * gain; })";

GLuint programOf(const char* fragmentShader) {
    const GLuint program = glCreateProgram();
    const auto attach = [&](GLenum kind, const char* source) {
        const GLuint shader = glCreateShader(kind);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    };
    attach(GL_VERTEX_SHADER, vertexShader);
    attach(GL_FRAGMENT_SHADER, fragmentShader);
    glLinkProgram(program);
    GLint isLinked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &isLinked);
    if (isLinked == 0) throw std::runtime_error("OpenGL can't build the peer's shaders");
    return program;
}

/// Leaves it bound.
GLuint textureOf(Size size, const Rgba* blueFirst) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_BGRA, GL_UNSIGNED_BYTE, blueFirst);
    return texture;
}

GLuint upload(const Mip& mip, const Textures& textures) {
    const Size size{mip.stride(), mip.size.height + 2};
    const std::span<const Rgba> source = textures.texels().subspan(mip.offset, size.area());
    std::vector<Rgba> texels(source.begin(), source.end());
    for (Rgba& texel : texels) std::swap(texel.r, texel.b);
    return textureOf(size, texels.data());
}

void bindTarget(Size size) {
    GLuint target = 0;
    glGenFramebuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, textureOf(size, nullptr), 0);
    glViewport(0, 0, size.width, size.height);
}

void bindVertexBuffer() {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (const GLenum array : {GL_VERTEX_ARRAY, GL_TEXTURE_COORD_ARRAY, GL_COLOR_ARRAY}) glEnableClientState(array);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
    const auto at = [](std::size_t offset) { return reinterpret_cast<const void*>(offset); };
    glVertexPointer(4, GL_FLOAT, sizeof(Vertex), at(offsetof(Vertex, place)));
    glTexCoordPointer(2, GL_FLOAT, sizeof(Vertex), at(offsetof(Vertex, texel)));
    glColorPointer(3, GL_FLOAT, sizeof(Vertex), at(offsetof(Vertex, light)));
}

}  // namespace

Painter::Painter(const Textures& textures, Size size)
    : textures_(textures),
      size_(size),
      masonryProgram_(programOf(masonryShader)),
      spriteProgram_(programOf(spriteShader)),
      gainUniform_(glGetUniformLocation(spriteProgram_, "gain")) {
    bindTarget(size);
    bindVertexBuffer();
    glDisable(GL_DITHER);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Painter::paint(const DrawList& list) {
    mesh_.build(list, textures_);
    const std::span vertices(mesh_.vertices);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(), GL_STREAM_DRAW);

    // No depth test: the list has only cells that show, so hardly any masonry is hidden.
    glDisable(GL_BLEND);
    glUseProgram(masonryProgram_);
    for (const Batch& batch : mesh_.masonry) draw(batch);
    // Sprites miss the fast path if they are queued together with the masonry.
    glFlush();

    glEnable(GL_BLEND);
    glUseProgram(spriteProgram_);
    for (const Batch& batch : mesh_.sprites) {
        const auto gain = [&](std::size_t channel) { return static_cast<float>(batch.gain[channel]) / gainUnity; };
        glUniform4f(gainUniform_, gain(0), gain(1), gain(2), gain(3));
        draw(batch);
    }
    glFinish();
}

void Painter::draw(const Batch& batch) {
    GLuint& texture = uploaded_[batch.mip.offset];
    if (texture == 0) texture = upload(batch.mip, textures_);
    glBindTexture(GL_TEXTURE_2D, texture);
    glDrawArrays(GL_TRIANGLES, batch.first, batch.count);
}

Image Painter::pictureOf(const DrawList& list) {
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    paint(list);
    Image picture(size_);
    glReadPixels(0, 0, size_.width, size_.height, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels().data());
    if (const GLenum error = glGetError()) throw std::runtime_error(fmt::format("OpenGL reports error {:#x}", error));
    for (Rgba& pixel : picture.pixels()) pixel.a = 255;
    return picture;
}

std::string Painter::rendererName() const { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

}  // namespace cresset::opengl
