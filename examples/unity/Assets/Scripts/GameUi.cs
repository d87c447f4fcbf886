using Sharq.Core;
using UnityEngine;
using UnityEngine.UIElements;

/// <summary>Put this on a GameObject with a UIDocument to show the example.</summary>
[RequireComponent(typeof(UIDocument))]
public class GameUi : MonoBehaviour
{
    // Not Start: OnEnable runs again after a script reload, which no element survives.
    void OnEnable() => SusBootstrap.Mount<GameScreen>(GetComponent<UIDocument>());
}
