using DshComputer.InApp;

namespace DshComputer.Bridge;

/// <summary>A provider, pattern or text range in a WPF app. Like a COM object, it is let go when it is collected.</summary>
internal sealed class RemoteObject(InAppLink app, Reference reference)
{
    ~RemoteObject() => app.Release(reference);

    public InAppLink App => app;

    public Reference Reference => reference;
}
